// The drawing calls for images.
#include <rostrum/render/Canvas.h>

#include <cmath>

#include "render/Recorder.h"

namespace rostrum {
namespace {

/// Gives `command` the shape of a picture of `size` texels. Returns false if it is out of sight.
bool SetImageShape(Recorder& recorder, Command& command, const Matrix3x3& pixelFromTexel, Vector2D size) {
    const Vector2D across = size.X * pixelFromTexel.GetXAxis(), down = size.Y * pixelFromTexel.GetYAxis();
    const Vector2D extent{std::abs(across.X) + std::abs(down.X), std::abs(across.Y) + std::abs(down.Y)};
    const Rect pixels = Rect::FromCentre(pixelFromTexel.GetOrigin() + (across + down) / 2, extent);
    if (!pixels.Overlaps(recorder.State.Clips.Outer.ToRect())) return false;
    // A picture under two pixels wide would flicker, or vanish, if it were moved to whole ones.
    const bool hard = command.Style == EdgeStyle::Hard;
    if (KeepsAxes(pixelFromTexel) && (hard || std::min(extent.X, extent.Y) >= 2))
        return recorder.SetBounds(command, ToFixedBox(pixels).GetPixelsByCentre());
    command.Shape = ShapeKind::TurnedImage;
    return recorder.SetBounds(command, ToFixedBox(pixels).GetTouchedPixels());
}

void DrawPlaced(Recorder& recorder, const Texture& texture, Matrix3x3 localFromTexel, const ImageOptions& options) {
    const Vector2D size = texture.GetSize();
    if (options.FlipX) localFromTexel = Compose(localFromTexel, Matrix3x3::FromAxes({-1, 0}, {0, 1}, {size.X, 0}));
    if (options.FlipY) localFromTexel = Compose(localFromTexel, Matrix3x3::FromAxes({1, 0}, {0, -1}, {0, size.Y}));
    const Matrix3x3 pixelFromTexel = Compose(recorder.State.PixelFromLocal, localFromTexel);

    Command command = recorder.NewCommand();
    if (command.Style == EdgeStyle::Hard && !KeepsAxes(pixelFromTexel)) {
        std::array<Vector2D, 4> corners = Rect{{}, size}.GetCorners();
        for (Vector2D& corner : corners) corner = localFromTexel * corner;
        if (!recorder.SetPolygon(command, corners)) return;
    } else if (!SetImageShape(recorder, command, pixelFromTexel, size)) {
        return;
    }
    recorder.DrawTextured(command, texture, pixelFromTexel, options.Sampling, Extend::Clamp,
                          options.Tint.Faded(options.Opacity));
}

}  // namespace

void Canvas::DrawImage(const Texture& texture, const Matrix3x3& placement, const ImageOptions& options) {
    if (texture.IsEmpty() || !MM::IsFinite(options.Opacity)) return;
    const Vector2D size = texture.GetSize(), pivot{options.Pivot.X * size.X, options.Pivot.Y * size.Y};
    DrawPlaced(*m_recorder, texture, Compose(placement, m_recorder->GetUpright(pivot)), options);
}

void Canvas::DrawImage(const Texture& texture, const Rect& rect, const ImageOptions& options) {
    if (texture.IsEmpty() || rect.IsEmpty()) return;
    const Vector2D scale{rect.GetSize().X / texture.GetWidth(), rect.GetSize().Y / texture.GetHeight()};
    ImageOptions centred = options;
    centred.Pivot = {0.5, 0.5};
    DrawImage(texture, Matrix3x3::FromAxes({scale.X, 0}, {0, scale.Y}, rect.GetCentre()), centred);
}

}  // namespace rostrum
