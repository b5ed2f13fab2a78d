#include "painters/RostrumFigures.h"

namespace rostrum::bench {
namespace {

void Build(Path& path, const Contours& contours) {
    path.Clear();
    Trace(
        contours, [&](Vector2D start) { path.MoveTo(start); },
        [&](std::span<const Vector2D> points) { path.AddPolyline(points); },
        [&](Vector2D a, Vector2D b, Vector2D c) { path.CubicTo(a, b, c); }, [&] { path.Close(); });
}

ColorRamp MakeRamp(const ThreeStops& colors) { return {{0, colors[0]}, {0.5, colors[1]}, {1, colors[2]}}; }

Stroke MakeStroke(const Figure& figure) {
    return {.Width = figure.Width,
            .Cap = figure.Round ? LineCap::Round : LineCap::Butt,
            .Join = figure.Round ? LineJoin::Round : LineJoin::Miter,
            .MiterLimit = Figure::MiterLimit};
}

class RostrumFigures {
public:
    RostrumFigures(Canvas& canvas, const Figures& figures, std::vector<Texture> textures)
        : m_canvas(canvas), m_figures(figures), m_textures(std::move(textures)), m_paths(figures.Paths.size()) {
        for (std::size_t i = 0; i < m_paths.size(); ++i) Build(m_paths[i], figures.Paths[i]);
    }

    void operator()(const View& /*view*/) {
        const auto saved = m_canvas.Save();
        if (!m_figures.InWorld) m_canvas.SetScreenSpace();
        for (const Figure& figure : m_figures.Items) {
            if (figure.Placement) {
                m_canvas.Push();
                m_canvas.Transform(*figure.Placement);
            }
            std::visit([&](const auto& shape) { Draw(shape, figure); }, figure.Shape);
            if (figure.Placement) m_canvas.Pop();
        }
    }

private:
    [[nodiscard]] Paint MakePaint(const Figure& figure) const {
        const auto linear = [](const LinearBrush& brush) -> Paint {
            return LinearGradient{brush.From, brush.To, MakeRamp(brush.Colors)};
        };
        const auto radial = [](const RadialBrush& brush) -> Paint {
            return RadialGradient{brush.Centre, brush.Radius, MakeRamp(brush.Colors), Extend::Clamp, brush.Focus};
        };
        const auto picture = [this](const PictureBrush& brush) -> Paint {
            const Texture& texture = m_textures[brush.Index];
            return Pattern{texture, Matrix3x3::Translation(brush.Corner + texture.GetSize() / 2), m_figures.Sampling};
        };
        return std::visit(Overloaded{[](Color color) -> Paint { return color; }, linear, radial, picture},
                          figure.Brush);
    }

    void Draw(Region box, const Figure& figure) { DrawBox(ToRect(box), figure, true); }
    /// DrawImage would move an upright picture's edges onto whole pixels.
    void Draw(const Rect& box, const Figure& figure) { DrawBox(box, figure, figure.Placement.has_value()); }

    void DrawBox(const Rect& box, const Figure& figure, bool mayBeImage) {
        const auto* picture = std::get_if<PictureBrush>(&figure.Brush);
        if (figure.Width > 0)
            m_canvas.StrokeRect(box, MakeStroke(figure), MakePaint(figure));
        else if (picture != nullptr && mayBeImage)
            m_canvas.DrawImage(m_textures[picture->Index], box, {.Sampling = m_figures.Sampling});
        else
            m_canvas.FillRect(box, MakePaint(figure));
    }

    void Draw(const RoundedBox& rounded, const Figure& figure) {
        if (figure.Width > 0)
            m_canvas.StrokeRoundedRect(rounded.Box, rounded.Radius, MakeStroke(figure), MakePaint(figure));
        else
            m_canvas.FillRoundedRect(rounded.Box, rounded.Radius, MakePaint(figure));
    }

    void Draw(const Contour& contour, const Figure& figure) {
        if (figure.Width == 0)
            m_canvas.FillPolygon(contour.Points, MakePaint(figure), figure.Rule);
        else if (contour.Closed)
            m_canvas.StrokePolygon(contour.Points, MakeStroke(figure), MakePaint(figure));
        else if (contour.Points.size() == 2 && !figure.Round)
            m_canvas.DrawLine(contour.Points[0], contour.Points[1], figure.Width, MakePaint(figure));
        else
            m_canvas.StrokePolyline(contour.Points, MakeStroke(figure), MakePaint(figure));
    }

    void Draw(PathIndex index, const Figure& figure) {
        if (m_figures.Use == PathUse::Rebuilt) Build(m_rebuilt, m_figures.Paths[index.Value]);
        const Path& path = m_figures.Use == PathUse::Rebuilt ? m_rebuilt : m_paths[index.Value];
        if (figure.Width > 0)
            m_canvas.StrokePath(path, MakeStroke(figure), MakePaint(figure));
        else
            m_canvas.FillPath(path, MakePaint(figure), figure.Rule);
    }

    Canvas& m_canvas;
    const Figures& m_figures;
    std::vector<Texture> m_textures;
    std::vector<Path> m_paths;
    Path m_rebuilt;
};

}  // namespace

Step PrepareFigures(Canvas& canvas, const Figures& figures, std::vector<Texture> textures) {
    return RostrumFigures(canvas, figures, std::move(textures));
}

}  // namespace rostrum::bench
