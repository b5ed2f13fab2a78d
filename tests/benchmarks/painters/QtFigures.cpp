#include "painters/PeerFigures.h"
#include "painters/Qt.h"

namespace rostrum::bench {
namespace {

QPainterPath MakeQtPath(const Contours& contours, FillRule rule) {
    QPainterPath path;
    path.setFillRule(rule == FillRule::EvenOdd ? Qt::OddEvenFill : Qt::WindingFill);
    const auto addLines = [&](std::span<const Vector2D> points) {
        path.moveTo(ToQt(points[0]));
        for (const Vector2D point : points.subspan(1)) path.lineTo(ToQt(point));
    };
    Trace(
        contours, [&](Vector2D start) { path.moveTo(ToQt(start)); }, addLines,
        [&](Vector2D a, Vector2D b, Vector2D c) { path.cubicTo(ToQt(a), ToQt(b), ToQt(c)); },
        [&] { path.closeSubpath(); });
    return path;
}

QPen MakePen(const Figure& figure, const QBrush& brush) {
    QPen pen(brush, figure.Width, Qt::SolidLine, figure.Round ? Qt::RoundCap : Qt::FlatCap,
             figure.Round ? Qt::RoundJoin : Qt::SvgMiterJoin);
    pen.setMiterLimit(Figure::MiterLimit);
    return pen;
}

QBrush MakeBrush(const Figure& figure, std::span<const QImage> images) {
    const auto withStops = [](QGradient gradient, const ThreeStops& colors) {
        gradient.setStops({{0, ToQt(colors[0])}, {0.5, ToQt(colors[1])}, {1, ToQt(colors[2])}});
        return QBrush(gradient);
    };
    const auto linear = [&](const LinearBrush& brush) {
        return withStops(QLinearGradient(ToQt(brush.From), ToQt(brush.To)), brush.Colors);
    };
    const auto radial = [&](const RadialBrush& brush) {
        return withStops(QRadialGradient(ToQt(brush.Centre), brush.Radius, ToQt(brush.Focus)), brush.Colors);
    };
    const auto picture = [&](const PictureBrush& brush) {
        QBrush pattern(images[brush.Index]);
        pattern.setTransform(QTransform::fromTranslate(brush.Corner.X, brush.Corner.Y));
        return pattern;
    };
    return std::visit(Overloaded{[](Color color) { return QBrush(ToQt(color)); }, linear, radial, picture},
                      figure.Brush);
}

/// One for each figure, ready to be drawn.
std::vector<QPainterPath> KeepPaths(const Figures& figures) {
    std::vector<QPainterPath> paths(figures.Items.size());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const Figure& figure = figures.Items[i];
        const auto* index = std::get_if<PathIndex>(&figure.Shape);
        if (index == nullptr || figures.Use == PathUse::Rebuilt) continue;
        paths[i] = MakeQtPath(figures.Paths[index->Value], figure.Rule);
        if (figure.Width > 0 && figures.Use == PathUse::Outlined)
            paths[i] = QPainterPathStroker(MakePen(figure, Qt::black)).createStroke(paths[i]);
    }
    return paths;
}

void DrawShape(QPainter& painter, const Figure& figure, const QBrush& brush, const Figures& figures,
               const QPainterPath& kept) {
    const bool strokes = figure.Width > 0 && figures.Use != PathUse::Outlined;
    const auto select = [&] {
        painter.setPen(strokes ? MakePen(figure, brush) : Qt::NoPen);
        painter.setBrush(strokes ? Qt::NoBrush : brush);
    };
    const auto drawBox = [&](const auto& box) {
        if (!strokes) return painter.fillRect(ToQt(box), brush);
        select();
        painter.drawRect(ToQt(box));
    };
    const auto drawRounded = [&](const RoundedBox& rounded) {
        select();
        painter.drawRoundedRect(ToQt(rounded.Box), rounded.Radius, rounded.Radius);
    };
    const auto drawContour = [&](const Contour& contour) {
        static_assert(sizeof(QPointF) == sizeof(Vector2D));
        const auto* points = reinterpret_cast<const QPointF*>(contour.Points.data());
        const auto count = static_cast<int>(contour.Points.size());
        select();
        if (!contour.Closed) return painter.drawPolyline(points, count);
        painter.drawPolygon(points, count, figure.Rule == FillRule::EvenOdd ? Qt::OddEvenFill : Qt::WindingFill);
    };
    const auto drawPath = [&](PathIndex index) {
        const QPainterPath path =
            figures.Use == PathUse::Rebuilt ? MakeQtPath(figures.Paths[index.Value], figure.Rule) : kept;
        if (strokes) return painter.strokePath(path, MakePen(figure, brush));
        painter.fillPath(path, brush);
    };
    std::visit(Overloaded{drawBox, drawRounded, drawContour, drawPath}, figure.Shape);
}

}  // namespace

Step PrepareFigures(QPainter* const& painter, const Figures& figures, const std::vector<QImage>& images) {
    const auto drawFigure = [&painter, &figures, images, paths = KeepPaths(figures)](const Figure& figure,
                                                                                     std::size_t index) {
        const PictureBrush* picture = GetWholePicture(figure);
        if (picture != nullptr && std::holds_alternative<Region>(figure.Shape))
            painter->drawImage(ToQt(picture->Corner), images[picture->Index]);
        else
            DrawShape(*painter, figure, MakeBrush(figure, images), figures, paths[index]);
    };
    const Step draw =
        DrawFigures(figures, [&painter](const Matrix3x3& matrix) { painter->setTransform(ToQt(matrix)); }, drawFigure);
    return [&painter, &figures, draw](const View& view) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setRenderHint(QPainter::SmoothPixmapTransform, figures.Sampling != Filter::Nearest);
        draw(view);
    };
}

}  // namespace rostrum::bench
