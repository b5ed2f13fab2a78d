// Cairo keeps a path in device space and cannot give a stroke's outline, so every shape is traced for each call.
#include <numbers>

#include "painters/Cairo.h"
#include "painters/PeerFigures.h"

namespace rostrum::bench {
namespace {

void SetBrush(cairo_t* context, const Figure& figure, std::span<const CairoImage> images, Filter sampling) {
    const auto setGradient = [&](cairo_pattern_t* gradient, const ThreeStops& colors) {
        for (int i = 0; i < 3; ++i)
            cairo_pattern_add_color_stop_rgba(gradient, i / 2.0, colors[i].R / 255.0, colors[i].G / 255.0,
                                              colors[i].B / 255.0, colors[i].A / 255.0);
        cairo_set_source(context, gradient);
        cairo_pattern_destroy(gradient);
    };
    const auto linear = [&](const LinearBrush& brush) {
        setGradient(cairo_pattern_create_linear(brush.From.X, brush.From.Y, brush.To.X, brush.To.Y), brush.Colors);
    };
    const auto radial = [&](const RadialBrush& brush) {
        setGradient(
            cairo_pattern_create_radial(brush.Focus.X, brush.Focus.Y, 0, brush.Centre.X, brush.Centre.Y, brush.Radius),
            brush.Colors);
    };
    const auto picture = [&](const PictureBrush& brush) {
        cairo_set_source_surface(context, images[brush.Index].get(), brush.Corner.X, brush.Corner.Y);
        cairo_pattern_t* pattern = cairo_get_source(context);
        cairo_pattern_set_filter(pattern, sampling == Filter::Nearest ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
        if (GetWholePicture(figure) == nullptr) cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    };
    std::visit(Overloaded{[&](Color color) { SetColor(context, color); }, linear, radial, picture}, figure.Brush);
}

void TraceShape(cairo_t* context, const Figure& figure, const Figures& figures) {
    const auto addRect = [&](const Rect& box) {
        cairo_rectangle(context, box.Min.X, box.Min.Y, box.GetSize().X, box.GetSize().Y);
    };
    const auto addRounded = [&](const RoundedBox& rounded) {
        constexpr double quarter = std::numbers::pi / 2;
        const auto [min, max] = rounded.Box.Grown(-rounded.Radius);
        cairo_arc(context, max.X, max.Y, rounded.Radius, 0, quarter);
        cairo_arc(context, min.X, max.Y, rounded.Radius, quarter, 2 * quarter);
        cairo_arc(context, min.X, min.Y, rounded.Radius, 2 * quarter, 3 * quarter);
        cairo_arc(context, max.X, min.Y, rounded.Radius, 3 * quarter, 4 * quarter);
        cairo_close_path(context);
    };
    const auto addLines = [&](std::span<const Vector2D> points) {
        cairo_new_sub_path(context);
        for (const Vector2D point : points) cairo_line_to(context, point.X, point.Y);
    };
    const auto addContour = [&](const Contour& contour) {
        addLines(contour.Points);
        if (contour.Closed) cairo_close_path(context);
    };
    const auto addPath = [&](PathIndex index) {
        Trace(
            figures.Paths[index.Value], [&](Vector2D start) { cairo_move_to(context, start.X, start.Y); }, addLines,
            [&](Vector2D a, Vector2D b, Vector2D c) { cairo_curve_to(context, a.X, a.Y, b.X, b.Y, c.X, c.Y); },
            [&] { cairo_close_path(context); });
    };
    std::visit(Overloaded{[&](Region box) { addRect(ToRect(box)); }, addRect, addRounded, addContour, addPath},
               figure.Shape);
}

void FillOrStroke(cairo_t* context, const Figure& figure) {
    if (figure.Width == 0) {
        cairo_set_fill_rule(context,
                            figure.Rule == FillRule::EvenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        return cairo_fill(context);
    }
    cairo_set_line_width(context, figure.Width);
    cairo_set_miter_limit(context, Figure::MiterLimit);
    cairo_set_line_join(context, figure.Round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_line_cap(context, figure.Round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_stroke(context);
}

}  // namespace

Step PrepareFigures(const CairoContext& context, const Figures& figures, const std::vector<CairoImage>& images) {
    return DrawFigures(
        figures, [&context](const Matrix3x3& matrix) { SetMatrix(context.get(), matrix); },
        [&context, &figures, images](const Figure& figure, std::size_t /*index*/) {
            SetBrush(context.get(), figure, images, figures.Sampling);
            TraceShape(context.get(), figure, figures);
            FillOrStroke(context.get(), figure);
        });
}

}  // namespace rostrum::bench
