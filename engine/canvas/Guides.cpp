#include <rostrum/render/Guides.h>

#include "canvas/Groups.h"

namespace rostrum {
namespace {

/// How far along the unit vector `normal` a line square to it must move, to move one pixel on the screen.
//
// A strip of width 1 and length 1 along that line has the area |determinant| in pixels. Its width is area over length.
double GetScreenPixelAlong(const Canvas& canvas, Vector2D normal) {
    const Matrix3x3& pixelFromLocal = canvas.GetPixelFromLocal();
    const double pixelRatio = canvas.GetPixelRatio().X;
    return pixelRatio * pixelFromLocal.TransformDirection(normal.Perpendicular()).Length() /
           std::abs(pixelFromLocal.Determinant());
}

double GetGridBase(const GridStyle& style) { return std::max(style.Base, 2); }

/// How many powers of the base lie between the unit and the closest spacing that may be drawn.
double GetGridLevel(const GridStyle& style, double screenPixel) {
    return std::log(std::max(style.MinSpacing, 1.0) * screenPixel / style.Unit) / std::log(GetGridBase(style));
}

double GetSpacingOfLevel(const GridStyle& style, double level) {
    return style.Unit * std::pow(GetGridBase(style), std::ceil(level));
}

/// The lines that cross the axis `normal`. The one through the origin takes `axisColor`, unless that is clear.
void DrawGridLines(Canvas& canvas, const GridStyle& style, const Rect& view, Vector2D normal, Color axisColor) {
    const double screenPixel = GetScreenPixelAlong(canvas, normal);
    const double base = GetGridBase(style);
    const double level = GetGridLevel(style, screenPixel);
    const double spacing = GetSpacingOfLevel(style, level);
    const Rect reach = view.Grown(style.Width * screenPixel);
    const double first = std::ceil(Dot(reach.Min, normal) / spacing);
    const double last = Dot(reach.Max, normal) / spacing;
    // Further out, a double can no longer tell one line from the next.
    const bool isCountable = std::abs(first) < 1e15 && last - first < 1e5;
    if (!isCountable) return;

    const Vector2D along{normal.Y, normal.X};
    const Vector2D from = Dot(reach.Min, along) * along;
    const Vector2D to = Dot(reach.Max, along) * along;
    for (int i = 0; first + i <= last; ++i) {
        // A line's strength depends only on how far apart its kind are on the screen, so zooming never makes it jump.
        const double index = first + i;
        const int rank = (std::fmod(index, base) == 0 ? 1 : 0) + (std::fmod(index, base * base) == 0 ? 1 : 0);
        const Color color =
            index == 0 && axisColor.A > 0 ? axisColor : style.Lines.Faded((std::ceil(level) - level + rank) / 2);
        const Vector2D at = index * spacing * normal;
        canvas.DrawLine(at + from, at + to, style.Width * screenPixel, color);
    }
}

}  // namespace

void DrawArrow(Canvas& canvas, Vector2D from, Vector2D to, const Paint& paint, const ArrowStyle& style) {
    const Vector2D forwards = (to - from).Normalized();
    const Vector2D sideways = forwards.Perpendicular();
    const bool onScreen = style.Unit == StrokeUnit::Screen;
    const double width = style.Width * (onScreen ? GetScreenPixelAlong(canvas, sideways) : 1);
    if (!(width > 0) || from == to) return;

    const double wantedLength = width * std::max(style.HeadLength, 0.0);
    const double headLength = std::min(wantedLength, Distance(from, to));
    const double headWidth =
        width * std::max(style.HeadWidth * (headLength < wantedLength ? headLength / wantedLength : 1), 1.0);
    const Vector2D neck = to - headLength * forwards;
    const Vector2D shaft = width / 2 * sideways;
    const Vector2D barb = headWidth / 2 * sideways;
    canvas.FillPolygon({from - shaft, neck - shaft, neck - barb, to, neck + barb, neck + shaft, from + shaft}, paint);
}

void DrawGrid(Canvas& canvas, const GridStyle& style) {
    const Rect view = canvas.GetVisibleBounds();
    if (view.IsEmpty()) return;
    const auto picture = IsolateUnlessCopying(canvas);
    DrawGridLines(canvas, style, view, Vector2D::s_basisVectorX, style.YAxis);
    DrawGridLines(canvas, style, view, Vector2D::s_basisVectorY, style.XAxis);
}

Vector2D GetGridSpacing(const Canvas& canvas, const GridStyle& style) {
    const auto getSpacing = [&](Vector2D normal) {
        return GetSpacingOfLevel(style, GetGridLevel(style, GetScreenPixelAlong(canvas, normal)));
    };
    return {getSpacing(Vector2D::s_basisVectorX), getSpacing(Vector2D::s_basisVectorY)};
}

}  // namespace rostrum
