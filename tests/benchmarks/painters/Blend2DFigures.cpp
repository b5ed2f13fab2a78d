// Figures, through the calls that Blend2D's own benchmark makes.
#include "painters/Blend2D.h"
#include "painters/PeerFigures.h"

namespace rostrum::bench {
namespace {

const BLPoint* AsPoints(std::span<const Vector2D> points) {
    static_assert(sizeof(BLPoint) == sizeof(Vector2D));
    return reinterpret_cast<const BLPoint*>(points.data());
}

void Build(BLPath& path, const Contours& contours) {
    path.clear();
    Trace(
        contours, [&](Vector2D start) { path.move_to(ToBlend2D(start)); },
        [&](std::span<const Vector2D> points) { path.add_polyline(AsPoints(points), points.size()); },
        [&](Vector2D a, Vector2D b, Vector2D c) { path.cubic_to(ToBlend2D(a), ToBlend2D(b), ToBlend2D(c)); },
        [&] { path.close(); });
}

BLStrokeOptions GetStrokeOptions(const Figure& figure) {
    BLStrokeOptions options;
    options.width = figure.Width;
    options.miter_limit = Figure::MiterLimit;
    options.join = figure.Round ? BL_STROKE_JOIN_ROUND : BL_STROKE_JOIN_MITER_BEVEL;
    options.set_caps(figure.Round ? BL_STROKE_CAP_ROUND : BL_STROKE_CAP_BUTT);
    return options;
}

class Blend2DFigures {
public:
    Blend2DFigures(BLContext& context, const Figures& figures, std::vector<BLImage> images)
        : m_context(context), m_figures(figures), m_images(std::move(images)), m_paths(figures.Items.size()) {
        std::vector<BLPath> built(figures.Paths.size());
        for (std::size_t i = 0; i < built.size(); ++i) Build(built[i], figures.Paths[i]);
        for (std::size_t i = 0; i < m_paths.size(); ++i) {
            const Figure& figure = figures.Items[i];
            const auto* index = std::get_if<PathIndex>(&figure.Shape);
            if (index == nullptr) continue;
            if (figure.Width > 0 && figures.Use == PathUse::Outlined)
                m_paths[i].add_stroked_path(built[index->Value], GetStrokeOptions(figure),
                                            bl_default_approximation_options);
            else
                m_paths[i] = built[index->Value];
        }
    }

    void Begin() {
        m_context.set_pattern_quality(ToBlend2D(m_figures.Sampling));
        m_state.reset();
    }

    void Draw(const Figure& figure, std::size_t index) {
        if (const PictureBrush* picture = GetWholePicture(figure)) {
            if (const auto* box = std::get_if<Region>(&figure.Shape))
                m_context.blit_image(BLPointI(box->X, box->Y), m_images[picture->Index]);
            else
                m_context.blit_image(ToBlend2D(picture->Corner), m_images[picture->Index]);
            return;
        }
        if (const std::tuple state(figure.Width, figure.Round, figure.Rule); m_state != state) {
            m_state = state;
            m_context.set_fill_rule(figure.Rule == FillRule::EvenOdd ? BL_FILL_RULE_EVEN_ODD : BL_FILL_RULE_NON_ZERO);
            if (figure.Width > 0 && m_figures.Use != PathUse::Outlined)
                m_context.set_stroke_options(GetStrokeOptions(figure));
        }
        std::visit([&](const auto& brush) { DrawShape(figure, index, MakeStyle(brush)); }, figure.Brush);
    }

private:
    static BLRgba32 MakeStyle(Color color) { return ToBlend2D(color); }
    const BLGradient& MakeStyle(const LinearBrush& brush) {
        m_linear.set_values(BLLinearGradientValues(brush.From.X, brush.From.Y, brush.To.X, brush.To.Y));
        return WithStops(m_linear, brush.Colors);
    }
    const BLGradient& MakeStyle(const RadialBrush& brush) {
        m_radial.set_values(
            BLRadialGradientValues(brush.Centre.X, brush.Centre.Y, brush.Focus.X, brush.Focus.Y, brush.Radius));
        return WithStops(m_radial, brush.Colors);
    }
    const BLPattern& MakeStyle(const PictureBrush& brush) {
        m_pattern.create(m_images[brush.Index], BL_EXTEND_MODE_REPEAT,
                         BLMatrix2D::make_translation(ToBlend2D(brush.Corner)));
        return m_pattern;
    }

    static const BLGradient& WithStops(BLGradient& gradient, const ThreeStops& colors) {
        gradient.reset_stops();
        for (int i = 0; i < 3; ++i) gradient.add_stop(i / 2.0, ToBlend2D(colors[i]));
        return gradient;
    }

    template <class Style>
    void DrawShape(const Figure& figure, std::size_t index, const Style& style) {
        const bool strokes = figure.Width > 0;
        const auto toRect = [](const Rect& box) {
            return BLRect(box.Min.X, box.Min.Y, box.GetSize().X, box.GetSize().Y);
        };
        const auto drawRegion = [&](Region box) {
            return strokes ? m_context.stroke_rect(toRect(ToRect(box)), style)
                           : m_context.fill_rect(ToBlend2D(box), style);
        };
        const auto drawRect = [&](const Rect& box) {
            return strokes ? m_context.stroke_rect(toRect(box), style) : m_context.fill_rect(toRect(box), style);
        };
        const auto drawRounded = [&](const RoundedBox& rounded) {
            const BLRoundRect box(toRect(rounded.Box), rounded.Radius);
            return strokes ? m_context.stroke_round_rect(box, style) : m_context.fill_round_rect(box, style);
        };
        const auto drawContour = [&](const Contour& contour) {
            const BLArrayView<BLPoint> points{AsPoints(contour.Points), contour.Points.size()};
            if (!strokes) return m_context.fill_polygon(points, style);
            return contour.Closed ? m_context.stroke_polygon(points, style) : m_context.stroke_polyline(points, style);
        };
        const auto drawPath = [&](PathIndex source) {
            if (m_figures.Use == PathUse::Rebuilt) Build(m_rebuilt, m_figures.Paths[source.Value]);
            const BLPath& path = m_figures.Use == PathUse::Rebuilt ? m_rebuilt : m_paths[index];
            return strokes && m_figures.Use != PathUse::Outlined ? m_context.stroke_path(path, style)
                                                                 : m_context.fill_path(path, style);
        };
        std::visit(Overloaded{drawRegion, drawRect, drawRounded, drawContour, drawPath}, figure.Shape);
    }

    BLContext& m_context;
    const Figures& m_figures;
    std::vector<BLImage> m_images;
    std::vector<BLPath> m_paths;  ///< One for each figure.
    BLPath m_rebuilt;
    BLGradient m_linear{BL_GRADIENT_TYPE_LINEAR};
    BLGradient m_radial{BL_GRADIENT_TYPE_RADIAL};
    BLPattern m_pattern;
    std::optional<std::tuple<double, bool, FillRule>> m_state;  ///< What the context was last told.
};

}  // namespace

Step PrepareFigures(BLContext& context, const Figures& figures, std::vector<BLImage> images) {
    const auto drawer = std::make_shared<Blend2DFigures>(context, figures, std::move(images));
    const Step draw = DrawFigures(
        figures, [&context](const Matrix3x3& matrix) { context.set_transform(ToBlend2D(matrix)); },
        [drawer](const Figure& figure, std::size_t index) { drawer->Draw(figure, index); });
    return [drawer, draw](const View& view) {
        drawer->Begin();
        draw(view);
    };
}

}  // namespace rostrum::bench
