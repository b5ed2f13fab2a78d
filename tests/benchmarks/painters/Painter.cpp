#include "painters/Painter.h"

namespace rostrum::bench {

View::View(const Camera2D& camera, const Viewport& screen, Region part, int frame)
    : Camera(camera),
      Screen(screen),
      Part(part),
      Frame(frame),
      Corner(part.X, part.Y),
      PixelFromWorld(Matrix3x3::Translation(-Corner) * screen.GetScreenFromView() * camera.GetViewMatrix()) {}

View View::Enter(const Group& group) const {
    View inside = *this;
    if (group.Overlay) inside.Camera = {};
    inside.Camera.SetPosition(group.Parallax * inside.Camera.GetPosition());
    inside.PixelFromWorld =
        Matrix3x3::Translation(-Corner) * Screen.GetScreenFromView() * inside.Camera.GetViewMatrix();
    if (const auto& clip = group.Clip) {
        const int left = std::max(Part.X, clip->X), right = std::min(Part.X + Part.Width, clip->X + clip->Width);
        const int top = std::max(Part.Y, clip->Y), bottom = std::min(Part.Y + Part.Height, clip->Y + clip->Height);
        inside.Part = left < right && top < bottom ? Region{left, top, right - left, bottom - top} : Region{};
    }
    return inside;
}

Region View::GetClip() const {
    return {Part.X - static_cast<int>(Corner.X), Part.Y - static_cast<int>(Corner.Y), Part.Width, Part.Height};
}

bool View::Sees(const Rect& box) const {
    const Vector2D fromCentre =
        PixelFromWorld * box.GetCentre() + Corner - Vector2D{Part.X + Part.Width / 2.0, Part.Y + Part.Height / 2.0};
    const Vector2D across = box.GetSize().X * PixelFromWorld.GetXAxis(),
                   up = box.GetSize().Y * PixelFromWorld.GetYAxis();
    return 2 * std::abs(fromCentre.X) <= Part.Width + std::abs(across.X) + std::abs(up.X) &&
           2 * std::abs(fromCentre.Y) <= Part.Height + std::abs(across.Y) + std::abs(up.Y);
}

bool Painter::Load(std::span<const Batch> batches) {
    m_drawAll = PrepareAll(batches);
    return m_drawAll != nullptr;
}

void Painter::Draw(const View& view) {
    BeginFrame(view);
    m_drawAll(view);
    EndFrame();
}

std::optional<std::vector<Step>> Painter::PrepareEach(std::span<const Batch> batches) {
    std::vector<Step> steps;
    for (const Batch& batch : batches) {
        steps.push_back(std::visit([this](const auto& content) { return Prepare(content); }, batch));
        if (!steps.back()) return std::nullopt;
    }
    return steps;
}

Step Painter::PrepareAll(std::span<const Batch> batches) {
    auto steps = PrepareEach(batches);
    if (!steps) return {};
    return [steps = std::move(*steps)](const View& view) {
        for (const Step& step : steps) step(view);
    };
}

Step Painter::Prepare(const Flipbook& flipbook) {
    auto pages = PrepareEach(flipbook.Pages);
    if (!pages) return {};
    return [pages = std::move(*pages)](const View& view) {
        pages[view.Frame / Flipbook::FramesPerPage % pages.size()](view);
    };
}

}  // namespace rostrum::bench
