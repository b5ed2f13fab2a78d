// Stand-ins for Path and Canvas that pass the gallery's calls on to Cairo.
#pragma once

#include <cairo.h>
#include <samples/support/Gallery.h>

#include <functional>

namespace rostrum::test {

class CairoPath {
public:
    CairoPath& MoveTo(Vector2D p) {
        return Add([=](cairo_t* c) { cairo_move_to(c, p.X, p.Y); });
    }
    CairoPath& LineTo(Vector2D p) {
        return Add([=](cairo_t* c) { cairo_line_to(c, p.X, p.Y); });
    }
    CairoPath& CubicTo(Vector2D p, Vector2D q, Vector2D r) {
        return Add([=](cairo_t* c) { cairo_curve_to(c, p.X, p.Y, q.X, q.Y, r.X, r.Y); });
    }
    CairoPath& QuadraticTo(Vector2D control, Vector2D end) {
        return Add([=](cairo_t* c) {
            Vector2D start;
            cairo_get_current_point(c, &start.X, &start.Y);
            const Vector2D p = (start + 2 * control) / 3, q = (end + 2 * control) / 3;
            cairo_curve_to(c, p.X, p.Y, q.X, q.Y, end.X, end.Y);
        });
    }
    CairoPath& Arc(Vector2D centre, double radius, double start, double sweep) {
        const auto arc = sweep > 0 ? cairo_arc : cairo_arc_negative;
        return Add([=](cairo_t* c) {
            arc(c, centre.X, centre.Y, radius, MM::ToRadians(start), MM::ToRadians(start + sweep));
        });
    }
    CairoPath& Close() { return Add(cairo_close_path); }
    CairoPath& AddCircle(Vector2D centre, double radius) {
        return Add(cairo_new_sub_path).Arc(centre, radius, 0, 360).Close();
    }
    CairoPath& AddPolyline(std::span<const Vector2D> points) {
        for (const Vector2D point : points) LineTo(point);
        return *this;
    }

    void Replay(cairo_t* context) const {
        for (const auto& step : m_steps) step(context);
    }

private:
    CairoPath& Add(std::function<void(cairo_t*)> step) {
        m_steps.push_back(std::move(step));
        return *this;
    }

    std::vector<std::function<void(cairo_t*)>> m_steps;
};

/// Draws straight into an image. Every texture is taken to be the gallery's one.
class CairoCanvas {
public:
    CairoCanvas(Image& target, const Matrix3x3& pixelFromWorld) {
        cairo_surface_t* surface = Wrap(target);
        m_cairo = cairo_create(surface);
        cairo_surface_destroy(surface);
        cairo_set_tolerance(m_cairo, 0.005);
        Transform(pixelFromWorld);
    }
    ~CairoCanvas() { cairo_destroy(m_cairo); }
    CairoCanvas(const CairoCanvas&) = delete;
    CairoCanvas& operator=(const CairoCanvas&) = delete;

    void Push() { cairo_save(m_cairo); }
    void Pop() { cairo_restore(m_cairo); }
    void Transform(const Matrix3x3& placement) {
        const cairo_matrix_t matrix = Convert(placement);
        cairo_transform(m_cairo, &matrix);
    }
    void SetAntialiasing(bool on) { cairo_set_antialias(m_cairo, on ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE); }
    void SetBlendMode(BlendMode mode) {
        constexpr std::array operators{CAIRO_OPERATOR_OVER,       CAIRO_OPERATOR_SOURCE,     CAIRO_OPERATOR_ADD,
                                       CAIRO_OPERATOR_MULTIPLY,   CAIRO_OPERATOR_SCREEN,     CAIRO_OPERATOR_OVERLAY,
                                       CAIRO_OPERATOR_DARKEN,     CAIRO_OPERATOR_LIGHTEN,    CAIRO_OPERATOR_COLOR_DODGE,
                                       CAIRO_OPERATOR_COLOR_BURN, CAIRO_OPERATOR_HARD_LIGHT, CAIRO_OPERATOR_SOFT_LIGHT,
                                       CAIRO_OPERATOR_DIFFERENCE, CAIRO_OPERATOR_EXCLUSION,  CAIRO_OPERATOR_DEST_OUT,
                                       CAIRO_OPERATOR_DEST_IN,    CAIRO_OPERATOR_IN};
        cairo_set_operator(m_cairo, operators[static_cast<std::size_t>(mode)]);
    }
    void Clip(const Rect& rect) { Clip(CairoPath().AddPolyline(rect.GetCorners()), FillRule::NonZero); }
    void Clip(const CairoPath& path, FillRule rule) {
        SetPath(path, rule);
        cairo_clip(m_cairo);
    }
    struct Group {
        double Opacity = 1;
        std::function<void(CairoCanvas&)> Mask;
    };
    void BeginGroup(double opacity) { BeginGroup(Group{.Opacity = opacity}); }
    void BeginGroup(const Group& group) {
        m_opacity = group.Opacity;
        if (group.Mask) {
            cairo_push_group(m_cairo);
            group.Mask(*this);
            m_mask = cairo_pop_group(m_cairo);
        }
        cairo_push_group(m_cairo);
    }
    void EndGroup() {
        cairo_pop_group_to_source(m_cairo);
        if (m_mask == nullptr) return cairo_paint_with_alpha(m_cairo, m_opacity);
        cairo_mask(m_cairo, m_mask);
        cairo_pattern_destroy(std::exchange(m_mask, nullptr));
    }

    void FillPath(const CairoPath& path, const Paint& paint, FillRule rule = FillRule::NonZero) {
        SetPaint(paint);
        SetPath(path, rule);
        cairo_fill(m_cairo);
    }
    void FillPolygon(PointList points, const Paint& paint, FillRule rule = FillRule::NonZero) {
        FillPath(CairoPath().AddPolyline(points), paint, rule);
    }
    void FillRect(const Rect& rect, const Paint& paint) { FillPolygon(rect.GetCorners(), paint); }
    void FillCircle(Vector2D centre, double radius, const Paint& paint) {
        FillPath(CairoPath().AddCircle(centre, radius), paint);
    }
    void FillEllipse(Vector2D centre, Vector2D radii, const Paint& paint) {
        Push();
        Transform(Matrix3x3::Placement(centre, 0, radii));
        FillCircle({}, 1, paint);
        Pop();
    }
    void FillRoundedRect(const Rect& rect, double radius, const Paint& paint) {
        CairoPath path;
        double degrees = 90;
        for (const Vector2D centre : rect.Grown(-radius).GetCorners()) path.Arc(centre, radius, degrees += 90, 90);
        FillPath(path, paint);
    }

    void StrokePath(const CairoPath& path, const Stroke& stroke, const Paint& paint) {
        Push();
        SetPaint(paint);
        path.Replay(m_cairo);
        if (stroke.Unit == StrokeUnit::Screen) cairo_identity_matrix(m_cairo);
        cairo_set_line_width(m_cairo, stroke.Width);
        cairo_set_line_cap(m_cairo, static_cast<cairo_line_cap_t>(stroke.Cap));
        cairo_set_line_join(m_cairo, static_cast<cairo_line_join_t>(stroke.Join));
        cairo_set_miter_limit(m_cairo, stroke.MiterLimit);
        cairo_set_dash(m_cairo, stroke.Dashes.data(), static_cast<int>(stroke.Dashes.size()), stroke.DashOffset);
        cairo_stroke(m_cairo);
        Pop();
    }
    void DrawLine(Vector2D from, Vector2D to, double width, const Paint& paint) {
        StrokePolyline({from, to}, {.Width = width}, paint);
    }
    void StrokePolyline(PointList points, const Stroke& stroke, const Paint& paint) {
        StrokePath(CairoPath().AddPolyline(points), stroke, paint);
    }
    void StrokePolygon(PointList points, const Stroke& stroke, const Paint& paint) {
        StrokePath(CairoPath().AddPolyline(points).Close(), stroke, paint);
    }
    void StrokeRect(const Rect& rect, const Stroke& stroke, const Paint& paint) {
        StrokePolygon(rect.GetCorners(), stroke, paint);
    }
    void StrokeCircle(Vector2D centre, double radius, const Stroke& stroke, const Paint& paint) {
        StrokePath(CairoPath().AddCircle(centre, radius), stroke, paint);
    }

private:
    static cairo_matrix_t Convert(const Matrix3x3& m) { return {m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 2), m(1, 2)}; }
    static cairo_surface_t* Wrap(Image& image) {
        return cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(image.GetPixels().data()),
                                                   CAIRO_FORMAT_ARGB32, image.GetWidth(), image.GetHeight(),
                                                   4 * image.GetWidth());
    }

    void SetPath(const CairoPath& path, FillRule rule) {
        path.Replay(m_cairo);
        cairo_set_fill_rule(m_cairo, rule == FillRule::NonZero ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
    }
    void SetPaint(const Paint& paint) {
        std::visit([&](const auto& source) { SetSource(source); }, paint.GetSource());
    }
    void SetSource(Color c) { cairo_set_source_rgba(m_cairo, c.R / 255.0, c.G / 255.0, c.B / 255.0, c.A / 255.0); }
    void SetSource(const LinearGradient& g) {
        SetGradient(cairo_pattern_create_linear(g.From.X, g.From.Y, g.To.X, g.To.Y), g.Colors, g.Beyond);
    }
    void SetSource(const RadialGradient& g) {
        const Vector2D start = g.StartCentre.value_or(g.Centre);
        SetGradient(cairo_pattern_create_radial(start.X, start.Y, g.StartRadius, g.Centre.X, g.Centre.Y, g.Radius),
                    g.Colors, g.Beyond);
    }
    void SetSource(const Pattern& source) {
        cairo_surface_t* surface = Wrap(m_picture);
        cairo_pattern_t* pattern = cairo_pattern_create_for_surface(surface);
        cairo_surface_destroy(surface);
        const Matrix3x3 texelFromUpright = Matrix3x3::Placement(source.Picture.GetSize() / 2, 0, {1, -1});
        const cairo_matrix_t matrix = Convert(texelFromUpright * *source.Placement.Inverse());
        cairo_pattern_set_matrix(pattern, &matrix);
        cairo_pattern_set_filter(pattern,
                                 source.Sampling == Filter::Nearest ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
        SetPattern(pattern, source.Beyond);
    }
    void SetSource(const ConicGradient& /*gradient*/) { ADD_FAILURE() << "Cairo has no conic gradient"; }

    void SetGradient(cairo_pattern_t* pattern, const ColorRamp& ramp, Extend beyond) {
        const std::span<const ColorStop> stops = ramp.GetStops();
        for (const auto& [offset, c] : stops)
            cairo_pattern_add_color_stop_rgba(pattern, offset, c.R / 255.0, c.G / 255.0, c.B / 255.0, c.A / 255.0);
        SetPattern(pattern, beyond);
    }
    void SetPattern(cairo_pattern_t* pattern, Extend beyond) {
        constexpr std::array extends{CAIRO_EXTEND_PAD, CAIRO_EXTEND_REPEAT, CAIRO_EXTEND_REFLECT};
        cairo_pattern_set_extend(pattern, extends[static_cast<std::size_t>(beyond)]);
        cairo_set_source(m_cairo, pattern);
        cairo_pattern_destroy(pattern);
    }

    cairo_t* m_cairo = nullptr;
    Image m_picture = Gallery<>::MakeChequers();
    double m_opacity = 1;
    cairo_pattern_t* m_mask = nullptr;
};

}  // namespace rostrum::test
