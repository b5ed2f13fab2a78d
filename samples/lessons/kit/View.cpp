#include "kit/View.h"

#include <rostrum/render/Guides.h>

namespace rostrum::lessons {

View::View(Desk& desk, const Viewport& area, const Rect& bounds) : m_desk(desk), m_area(area) {
    m_camera.Fit(bounds, area);
    GetCanvas().SetViewport(area);
    GetCanvas().SetCamera(m_camera);
    GetCanvas().FillRect(m_camera.GetVisibleBounds(area), colors::Slate);
}

std::optional<Vector2D> View::GetPointer() const {
    if (!m_area.GetBounds().Contains(m_desk.GetInput().GetPointer())) return std::nullopt;
    return m_desk.GetInput().GetWorldPointer(m_camera, m_area);
}

bool View::IsHolding(const void* value, Vector2D knob) const {
    return m_desk.IsHolding({value}, Rect::FromCentre(ToScreen(knob), {2 * Desk::Reach, 2 * Desk::Reach}));
}

void View::Handle(Vector2D& point, double step, Color color) const {
    const bool isHeld = IsHolding(&point, point);
    if (const Vector2D nudge = m_desk.GetNudge({&point}); isHeld || nudge != Vector2D{}) {
        const Vector2D wanted = isHeld ? m_desk.GetInput().GetWorldPointer(m_camera, m_area) : point + step * nudge;
        // Dropped outside the view, it could not be picked up again.
        const Rect room = m_camera.GetVisibleBounds(m_area).Grown(-step / 2);
        point = {Snap(std::min(std::max(wanted.X, room.Min.X), room.Max.X), step),
                 Snap(std::min(std::max(wanted.Y, room.Min.Y), room.Max.Y), step)};
    }
    m_desk.AddKnob({&point}, ToScreen(point), color);
}

void View::Dial(double& degrees, Vector2D centre, double radius, Color color) const {
    const auto getKnob = [&] { return centre + radius * Vector2D::FromAngle(degrees); };
    if (IsHolding(&degrees, getKnob()))
        degrees = Snap((m_desk.GetInput().GetWorldPointer(m_camera, m_area) - centre).Angle(), 1);
    if (const Vector2D nudge = m_desk.GetNudge({&degrees}); nudge != Vector2D{})
        degrees = MM::ShortestTurn(0, degrees + 5 * (nudge.Y - nudge.X));
    if (m_area.GetBounds().Contains(ToScreen(getKnob()))) m_desk.AddKnob({&degrees}, ToScreen(getKnob()), color);
}

void View::Paper(double step) const {
    constexpr Color axis = colors::White.Faded(0.35);
    DrawGrid(GetCanvas(), {.Lines = colors::White.Faded(0.2), .XAxis = axis, .YAxis = axis, .Unit = step});
}

void View::Line(PointList points, Color color, double width) const {
    GetCanvas().StrokePolyline(
        points, {.Width = width, .Unit = StrokeUnit::Screen, .Cap = LineCap::Round, .Join = LineJoin::Round}, color);
}

void View::Dashes(PointList points, Color color) const {
    GetCanvas().StrokePolyline(points, {.Width = 1.5, .Unit = StrokeUnit::Screen, .Dashes = {6, 5}}, color);
}

void View::Shape(PointList points, Color color) const {
    GetCanvas().FillPolygon(points, color.Faded(0.3));
    GetCanvas().StrokePolygon(points, {.Width = 1.5, .Unit = StrokeUnit::Screen, .Join = LineJoin::Round}, color);
}

void View::Arrow(Vector2D from, Vector2D to, Color color) const {
    DrawArrow(GetCanvas(), from, to, color, {.Width = 2.5, .HeadLength = 5.5, .HeadWidth = 4.5});
}

void View::Dot(Vector2D point, Color color, double radius) const {
    GetCanvas().FillCircle(point, radius / m_camera.GetZoomRatio(), color);
}

void View::Ring(Vector2D point, Color color) const { Circle(point, 15 / m_camera.GetZoomRatio(), color); }

void View::Circle(Vector2D centre, double radius, Color color) const {
    GetCanvas().StrokeCircle(centre, radius, {.Width = 2, .Unit = StrokeUnit::Screen}, color);
}

void View::Note(Vector2D point, std::string_view text, Color color, Vector2D nudge) const {
    constexpr TextStyle style{.Size = 14, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle};
    const Vector2D centre = ToScreen(point) + Vector2D{nudge.X, -nudge.Y};
    Canvas& canvas = GetCanvas();
    canvas.Push();
    canvas.SetScreenSpace();
    canvas.FillRoundedRect(Rect::FromCentre(centre, m_desk.Sans.Measure(text, style) + Vector2D{8, 2}), 4,
                           colors::Slate.Faded(0.8));
    m_desk.Sans.Draw(canvas, text, centre, color, style);
    canvas.Pop();
}

void View::Pixels(int width, int height, const std::function<Color(int column, int row)>& getColor) const {
    Image screen(width, height);
    for (int row = 0; row < height; ++row)
        for (int column = 0; column < width; ++column) screen.SetPixel(column, row, getColor(column, row));
    GetCanvas().DrawImage(Texture(screen), Matrix3x3::Identity(), {.Sampling = Filter::Nearest});
}

void View::PixelBorders(int width, int height) const {
    const Vector2D half = Vector2D{width, height} / 2;
    const Color color = colors::Grey.Faded(0.4);
    for (int x = 0; x <= width; ++x) Line({{x - half.X, -half.Y}, {x - half.X, half.Y}}, color, 1);
    for (int y = 0; y <= height; ++y) Line({{-half.X, y - half.Y}, {half.X, y - half.Y}}, color, 1);
}

}  // namespace rostrum::lessons
