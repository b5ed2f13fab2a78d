#include <rostrum/render/Canvas.h>
#include <rostrum/scene/Shape.h>

#include <algorithm>
#include <numbers>

#include "scene/SceneState.h"

namespace rostrum {

void Shape::SetGeometry(Form form) {
    m_form = std::move(form);
    NoteNewBounds();
}

void Shape::SetOutline(const Stroke& stroke, Color color) {
    m_outline = stroke;
    m_outlineColor = color;
    NoteNewBounds();
}

void Shape::RemoveOutline() {
    m_outline.reset();
    NoteNewBounds();
}

// The corner of a square cap or a right angle is √2 half widths away. A path's sharper miters go on to their limit.
double Shape::GetOutlineReach(StrokeUnit unit) const {
    if (!m_outline || m_outline->Unit != unit || !(m_outline->Width > 0)) return 0;
    const bool hasSpikes = m_outline->Join == LineJoin::Miter && std::holds_alternative<Path>(m_form);
    return m_outline->Width / 2 * std::max(std::numbers::sqrt2, hasSpikes ? m_outline->MiterLimit : 0);
}

Rect Shape::GetBounds() const {
    const double reach = GetOutlineReach(StrokeUnit::World);
    if (const auto* radius = std::get_if<double>(&m_form)) return Rect{}.Grown(*radius + reach);
    if (const auto* rect = std::get_if<Rect>(&m_form)) return rect->Grown(reach);
    return std::get<Path>(m_form).GetBounds().Grown(reach);
}

bool Shape::Contains(Vector2D point) const { return IsInFill(point) || IsOnOutline(point, StrokeUnit::World, {}); }

bool Shape::ContainsOnScreen(Vector2D point, const Matrix3x3& screenFromLocal) const {
    return Contains(point) || IsOnOutline(point, StrokeUnit::Screen, screenFromLocal);
}

bool Shape::IsOnOutline(Vector2D point, StrokeUnit unit, const Matrix3x3& screenFromLocal) const {
    if (!m_outline || m_outline->Unit != unit) return false;
    std::optional<StrokeHitTest> ownTest;
    StrokeHitTest& test = GetOwner() ? GetState().Strokes : ownTest.emplace();
    const auto covers = [&](const Path& path) { return test.Covers(path, *m_outline, point, screenFromLocal); };
    if (const auto* radius = std::get_if<double>(&m_form)) return covers(test.GetScratchPath().AddCircle({}, *radius));
    if (const auto* rect = std::get_if<Rect>(&m_form)) return covers(test.GetScratchPath().AddRect(*rect));
    return covers(std::get<Path>(m_form));
}

// A clear shape with no outline is an unseen area to click on, so it still counts as filled.
bool Shape::IsInFill(Vector2D point) const {
    const Color* color = std::get_if<Color>(&Fill.GetSource());
    if (m_outline && color != nullptr && color->A == 0) return false;
    if (const auto* radius = std::get_if<double>(&m_form)) return point.Length() <= *radius;
    if (const auto* rect = std::get_if<Rect>(&m_form)) return rect->Contains(point);
    return std::get<Path>(m_form).Contains(point);
}

void Shape::Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const {
    const auto saved = canvas.Save();
    canvas.Transform(worldFromLocal);
    if (const auto* radius = std::get_if<double>(&m_form)) {
        canvas.FillCircle({}, *radius, Fill);
        if (m_outline) canvas.StrokeCircle({}, *radius, *m_outline, m_outlineColor);
    } else if (const auto* rect = std::get_if<Rect>(&m_form)) {
        canvas.FillRect(*rect, Fill);
        if (m_outline) canvas.StrokeRect(*rect, *m_outline, m_outlineColor);
    } else {
        canvas.FillPath(std::get<Path>(m_form), Fill);
        if (m_outline) canvas.StrokePath(std::get<Path>(m_form), *m_outline, m_outlineColor);
    }
}

}  // namespace rostrum
