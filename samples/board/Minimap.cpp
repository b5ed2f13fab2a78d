#include "Minimap.h"

namespace board {
namespace {

constexpr Viewport Size{200, 132};

std::vector<GameObject> FindAllNotes(const Scene& scene) {
    return scene.FindIn(Rect{}.Grown(MM::Infinity), LayerBit(NoteLayer));
}

}  // namespace

Rect GetBoardBounds(const Scene& scene) {
    Rect bounds = Rect::Empty();
    for (const GameObject note : FindAllNotes(scene)) bounds = bounds.Including(note.Find<Note>()->GetBox());
    return (bounds.IsEmpty() ? Rect{} : bounds).Grown(500);
}

Viewport Minimap::GetViewport(const Viewport& screen) {
    return Inset(screen, Corner::BottomRight, Size.Width, Size.Height, 24);
}

void Minimap::Redraw(const Scene& scene, const Canvas& screen) {
    m_camera.Fit(GetBoardBounds(scene), Size);
    const Vector2D pixels = screen.GetPixelRatio().X * Size.GetSize();
    Canvas canvas(Size, static_cast<int>(pixels.X), static_cast<int>(pixels.Y));
    canvas.Clear(colors::White);
    canvas.SetCamera(m_camera);
    const double halfPixel = 0.5 / m_camera.GetZoomRatio();  // so that a note by itself still shows
    for (const GameObject object : FindAllNotes(scene)) {
        const Note& note = *object.Find<Note>();
        canvas.FillRect(note.GetBox().Grown(halfPixel), Color::FromHsv(note.GetHue(), 0.4, 0.95));
    }
    m_picture = Texture(m_renderer.Render(canvas));
}

void Minimap::Draw(Canvas& canvas, const Camera2D& camera) const {
    const Viewport screen = canvas.GetScreen(), inset = GetViewport(screen);
    const Rect box = inset.GetBounds();
    DrawPanel(canvas, box.Grown(8));
    canvas.DrawImage(m_picture, box);

    const auto saved = canvas.Save();
    canvas.Clip(box.Grown(4));
    std::array<Vector2D, 4> view = screen.GetBounds().GetCorners();
    for (Vector2D& corner : view) corner = m_camera.WorldToScreen(camera.ScreenToWorld(corner, screen), inset);
    canvas.FillPolygon(view, Accent.Faded(0.12));
    canvas.StrokePolygon(view, {.Width = 1.5}, Accent);

    // The board has no end. Beyond the notes, a dot on the rim shows which way the camera has gone.
    const Vector2D at = m_camera.WorldToScreen(camera.GetPosition(), inset);
    canvas.FillCircle({std::clamp(at.X, box.Min.X, box.Max.X), std::clamp(at.Y, box.Min.Y, box.Max.Y)}, 2.5, Accent);
}

}  // namespace board
