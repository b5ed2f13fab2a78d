#pragma once

#include <rostrum/geometry/Path.h>
#include <rostrum/geometry/Stroke.h>
#include <rostrum/render/Paint.h>
#include <rostrum/scene/Component.h>

#include <optional>
#include <variant>

namespace rostrum {

/// A filled form in its object's space, with an outline if you give it one. It is picked on its outline and inside
/// the form; with an outline and a fill of a clear colour, on the outline alone.
class Shape : public Component {
public:
    /// The radius of a circle about the origin, a rectangle, or any path.
    using Form = std::variant<double, Rect, Path>;

    Shape(Form form, Paint fill) : Fill(std::move(fill)), m_form(std::move(form)) {}
    /// A variant would refuse a radius that is written as a whole number.
    Shape(double radius, Paint fill) : Shape(Form(radius), std::move(fill)) {}

    void SetGeometry(Form form);
    void SetGeometry(double radius) { SetGeometry(Form(radius)); }
    [[nodiscard]] const Form& GetGeometry() const { return m_form; }
    void SetOutline(const Stroke& stroke, Color color);
    void RemoveOutline();

    [[nodiscard]] Rect GetBounds() const override;
    [[nodiscard]] double GetPixelMargin() const override { return GetOutlineReach(StrokeUnit::Screen); }
    [[nodiscard]] bool Contains(Vector2D point) const override;
    [[nodiscard]] bool ContainsOnScreen(Vector2D point, const Matrix3x3& screenFromLocal) const override;
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override;

    Paint Fill;

private:
    /// How far the outline can stick out of the form, if it is measured in `unit`.
    [[nodiscard]] double GetOutlineReach(StrokeUnit unit) const;
    /// Whether there is an outline that is measured in `unit` and covers `point`.
    [[nodiscard]] bool IsOnOutline(Vector2D point, StrokeUnit unit, const Matrix3x3& screenFromLocal) const;
    [[nodiscard]] bool IsInFill(Vector2D point) const;

    Form m_form;
    std::optional<Stroke> m_outline;
    Color m_outlineColor;
};

}  // namespace rostrum
