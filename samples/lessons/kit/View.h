#pragma once

#include <functional>

#include "kit/Desk.h"

namespace rostrum::lessons {

/// One diagram of a lesson. Places are in its own units, while lines, dots and notes keep their size in pixels.
/// Making a view points the canvas at it, so finish one before making the next.
class View {
public:
    /// Shows at least `bounds`, in the part of the screen that `area` covers.
    View(Desk& desk, const Viewport& area, const Rect& bounds);

    [[nodiscard]] Canvas& GetCanvas() const { return m_desk.GetCanvas(); }
    /// Nothing while the pointer is outside the view.
    [[nodiscard]] std::optional<Vector2D> GetPointer() const;

    /// Lets the user drag `point`, in steps of `step`.
    void Handle(Vector2D& point, double step, Color color) const;
    /// Lets the user turn `degrees`, by a knob that goes round `centre`.
    void Dial(double& degrees, Vector2D centre, double radius, Color color) const;

    /// Squared paper, with the two axes.
    void Paper(double step) const;
    void Line(PointList points, Color color, double width = 2) const;
    void Dashes(PointList points, Color color) const;
    /// A polygon with a see-through inside.
    void Shape(PointList points, Color color) const;
    void Arrow(Vector2D from, Vector2D to, Color color) const;
    void Dot(Vector2D point, Color color, double radius = 5) const;
    void Ring(Vector2D point, Color color) const;
    /// A circle whose radius is in the view's units.
    void Circle(Vector2D centre, double radius, Color color) const;
    /// Text that is `nudge` pixels to the right of and above a point.
    void Note(Vector2D point, std::string_view text, Color color, Vector2D nudge = {0, 24}) const;

    /// A small screen, centred on the origin, with pixels of one unit.
    void Pixels(int width, int height, const std::function<Color(int column, int row)>& getColor) const;
    /// The borders between that screen's pixels.
    void PixelBorders(int width, int height) const;

private:
    [[nodiscard]] Vector2D ToScreen(Vector2D point) const { return m_camera.WorldToScreen(point, m_area); }
    [[nodiscard]] bool IsHolding(const void* value, Vector2D knob) const;

    Desk& m_desk;
    Viewport m_area;
    Camera2D m_camera;
};

}  // namespace rostrum::lessons
