// Qt's raster engine. It has no threads of its own.
#include <QApplication>
#include <QGlyphRun>
#include <QGraphicsDropShadowEffect>
#include <QGraphicsPathItem>
#include <QGraphicsScene>
#include <QRawFont>
#include <deque>
#include <utility>

#include "painters/PeerFigures.h"
#include "painters/Qt.h"

namespace rostrum::bench {
namespace {

using bench::ToQt;

QPolygonF ToQt(std::span<const Vector2D> points) {
    QPolygonF polygon;
    for (const Vector2D point : points) polygon << ToQt(point);
    return polygon;
}

/// Shares the image's pixels.
QImage ToQt(const Image& image) {
    return {reinterpret_cast<const uchar*>(image.GetPixels().data()), image.GetWidth(), image.GetHeight(),
            IsOpaque(image) ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied};
}

QPainter::CompositionMode ToQt(BlendMode mode) {
    constexpr QPainter::CompositionMode modes[] = {
        QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Source, QPainter::CompositionMode_Plus,
        QPainter::CompositionMode_Multiply, QPainter::CompositionMode_Screen};
    return modes[static_cast<int>(mode)];
}

/// Fonts and effects need an application object, which lives until the program ends.
void StartQt() {
    static int argumentCount = 3;
    static const char* arguments[] = {"rostrum-bench", "-platform", "offscreen"};
    if (qApp == nullptr) new QApplication(argumentCount, const_cast<char**>(arguments));
}

QRawFont OpenQtFont(double size) {
    StartQt();
    return {QString(CaptionFont), size, QFont::PreferNoHinting};
}

class QtPainter final : public Painter {
public:
    explicit QtPainter(PixelView target)
        : m_target(reinterpret_cast<uchar*>(target.Pixels), target.Width, target.Height,
                   static_cast<int>(target.Stride), QImage::Format_ARGB32_Premultiplied) {}

private:
    using Shape = std::pair<QPainterPath, QBrush>;

    void BeginFrame(const View& view) override {
        if (view.NeedsClearing) m_target.fill(Background.ToPixel());
        m_painter->begin(&m_target);
    }
    void EndFrame() override { m_painter->end(); }

    /// Images go without smooth edges, which is quicker and leaves no seam between the chunks of a map.
    Step AsImages(Filter sampling, double opacity, const Step& draw) {
        return [=, this](const View& view) {
            m_painter->resetTransform();
            m_painter->setRenderHint(QPainter::Antialiasing, false);
            m_painter->setRenderHint(QPainter::SmoothPixmapTransform, sampling != Filter::Nearest);
            m_painter->setOpacity(opacity);
            draw(view);
            m_painter->setOpacity(1);
        };
    }

    Step AsShapes(const Step& draw) {
        return [=, this](const View& view) {
            m_painter->setTransform(ToQt(view.PixelFromWorld));
            m_painter->setRenderHint(QPainter::Antialiasing);
            m_painter->setPen(Qt::NoPen);
            draw(view);
        };
    }

    template <class Item, class Make>
    Step FillPaths(const std::vector<Item>& items, const Make& make) {
        return AsShapes(DrawVisible(
            items, make, [this](const View&, const Shape& shape) { m_painter->fillPath(shape.first, shape.second); }));
    }

    template <class Item, class GetPoints>
    Step FillPolygons(const std::vector<Item>& items, const GetPoints& getPoints) {
        const auto make = [&](const Item& item) {
            return std::pair(ToQt(std::invoke(getPoints, item)), QBrush(ToQt(item.Fill)));
        };
        return AsShapes(DrawVisible(items, make, [this](const View&, const auto& polygon) {
            m_painter->setBrush(polygon.second);
            m_painter->drawPolygon(polygon.first);
        }));
    }

    std::vector<QImage> GetImages(std::span<const Picture> pictures) {
        return m_images.Get(pictures, [](const Image& image) { return ToQt(image); });
    }

    auto GetImageDrawer() {
        return [this](const Matrix3x3& pixelFromTexel, const QImage& image) {
            m_painter->setTransform(ToQt(pixelFromTexel));
            m_painter->drawImage(0, 0, image);
        };
    }

    Step Prepare(const Sprites& sprites) override {
        const auto blit = [this](int x, int y, const QImage& image) { m_painter->drawImage(x, y, image); };
        return AsImages(sprites.Sampling, sprites.Opacity,
                        DrawSprites(sprites, GetImages(sprites.Pictures), GetImageDrawer(), blit));
    }

    Step Prepare(const Video& video) override {
        return AsImages(Filter::Linear, 1, DrawVideo(video, GetImages(video.Pictures), GetImageDrawer()));
    }

    Step Prepare(const std::vector<Triangle>& triangles) override { return FillPolygons(triangles, &Triangle::Points); }
    Step Prepare(const std::vector<Star>& stars) override { return FillPolygons(stars, &Star::Points); }
    Step Prepare(const std::vector<Line>& lines) override { return FillPolygons(lines, GetOutline); }

    Step Prepare(const std::vector<Circle>& circles) override {
        return FillPaths(circles, [](const Circle& circle) {
            QPainterPath path;
            path.addEllipse(ToQt(circle.Centre), circle.Radius, circle.Radius);
            return Shape(path, ToQt(circle.Fill));
        });
    }

    Step Prepare(const std::vector<Curve>& curves) override {
        return FillPaths(curves, [](const Curve& curve) {
            QPainterPath path(ToQt(curve.Points[0]));
            path.cubicTo(ToQt(curve.Points[1]), ToQt(curve.Points[2]), ToQt(curve.Points[3]));
            const QPainterPathStroker stroker(QPen(Qt::black, curve.Width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            return Shape(stroker.createStroke(path), ToQt(curve.Fill));
        });
    }

    /// Qt is twice as fast with a path for each piece of land as with one for each country.
    Step Prepare(const std::vector<Area>& areas) override {
        std::vector<Area>& pieces = m_pieces.emplace_back();
        for (const Area& area : areas) {
            for (std::size_t ring = 0; ring < area.Rings.size(); ++ring) {
                if (std::ranges::binary_search(area.PieceStarts, ring)) pieces.push_back({.Fill = area.Fill});
                pieces.back().Rings.push_back(area.Rings[ring]);
            }
        }
        return FillPaths(pieces, [](const Area& area) {
            QPainterPath path;
            for (const auto& ring : area.Rings) path.addPolygon(ToQt(ring));
            return Shape(path, ToQt(area.Fill));
        });
    }

    Step Prepare(const std::vector<Panel>& panels) override {
        return FillPaths(panels, [](const Panel& panel) {
            const Rect& box = panel.Box;
            QPainterPath path;
            path.addRoundedRect({ToQt(box.Min), ToQt(box.Max)}, panel.CornerRadius, panel.CornerRadius);
            QGradient gradient = QLinearGradient(ToQt(box.Min), ToQt(box.Max));
            if (panel.Radial) gradient = QRadialGradient(ToQt(box.GetCentre()), box.GetSize().Length() / 2);
            gradient.setStops({{0, ToQt(panel.Start)}, {1, ToQt(panel.End)}});
            return Shape(path, gradient);
        });
    }

    /// Outlines, since Qt's cache of glyph images never hits while the camera turns.
    Step Prepare(const std::vector<Caption>& captions) override {
        constexpr double fontSize = 256;  // large, so that no advance is rounded visibly
        constexpr double scale = CaptionSize / fontSize;
        if (!m_font) m_font = OpenQtFont(fontSize);
        return FillPaths(captions, [&](const Caption& caption) {
            const auto glyphs = m_font->glyphIndexesForString(QString::fromStdString(caption.Text));
            const auto advances = m_font->advancesForGlyphIndexes(glyphs, QRawFont::KernedAdvances);
            QPainterPath path;
            path.setFillRule(Qt::WindingFill);
            QPointF pen;
            for (int i = 0; i < glyphs.size(); pen += advances[i++])
                path.addPath(m_font->pathForGlyph(glyphs[i]).translated(pen));
            return Shape(ToQt(caption.Placement * Matrix3x3::Scale({scale, -scale})).map(path), ToQt(caption.Fill));
        });
    }

    Step Prepare(const std::vector<Swatch>& swatches) override {
        return [this, &swatches](const View& view) {
            m_painter->resetTransform();
            FillSwatches(swatches, view,
                         [this](Region box, Color color) { m_painter->fillRect(ToQt(box), ToQt(color)); });
        };
    }

    Step Prepare(const Figures& figures) override {
        return PrepareFigures(m_painter, figures, GetImages(figures.Pictures));
    }

    /// Runs of glyphs, which Qt draws from its cache of glyph images.
    Step Prepare(const ScreenText& text) override {
        const QRawFont font = OpenQtFont(ScreenText::Size);
        const auto flags = text.Changes ? QRawFont::SeparateAdvances : QRawFont::KernedAdvances;
        const auto layOut = [font, flags](const std::string& letters, Vector2D start, QGlyphRun& run) {
            const auto glyphs = font.glyphIndexesForString(QString::fromLatin1(letters.c_str()));
            QVector<QPointF> places = font.advancesForGlyphIndexes(glyphs, flags | QRawFont::UseDesignMetrics);
            QPointF pen = ToQt(start);
            for (QPointF& place : places) pen += std::exchange(place, pen);
            run.setRawFont(font);
            run.setGlyphIndexes(glyphs);
            run.setPositions(places);
        };
        return DrawScreenText<QGlyphRun>(text, layOut, [this](const View& view, const QGlyphRun& run, Color color) {
            m_painter->setPen(ToQt(color));
            m_painter->drawGlyphRun(ToQt(-view.Corner), run);
        });
    }

    /// Qt's shadow effect belongs to an item of a graphics scene.
    Step Prepare(const ShadowedCards& cards) override {
        constexpr double radiusPerSigma = 3.4;  // Qt's blur is an exponential, and this gives it the same spread
        StartQt();
        auto scene = std::make_shared<QGraphicsScene>();
        scene->setItemIndexMethod(QGraphicsScene::NoIndex);
        for (const auto& [box, fill] : cards.Items) {
            QPainterPath path;
            path.addRoundedRect({ToQt(box.Min), ToQt(box.Max)}, ShadowedCards::CornerRadius,
                                ShadowedCards::CornerRadius);
            auto effect = std::make_unique<QGraphicsDropShadowEffect>();
            effect->setColor(ToQt(ShadowedCards::Tint));
            effect->setOffset(ToQt(ShadowedCards::Offset));
            effect->setBlurRadius(radiusPerSigma * ShadowedCards::Sigma);
            scene->addPath(path, Qt::NoPen, ToQt(fill))->setGraphicsEffect(effect.release());
        }
        return [this, scene](const View& view) {
            m_painter->setRenderHint(QPainter::Antialiasing);
            scene->render(m_painter, ToQt(view.GetClip()), ToQt(view.Part));
        };
    }

    void DrawFaded(const View& view, double opacity, const Step& draw) {
        QImage layer(view.Part.Width, view.Part.Height, QImage::Format_ARGB32_Premultiplied);
        layer.fill(0);
        {
            QPainter layerPainter(&layer);
            QPainter* const outer = std::exchange(m_painter, &layerPainter);
            draw(view.Detached());
            m_painter = outer;
        }
        m_painter->setOpacity(opacity);
        m_painter->drawImage(ToQt(view.GetClip()).topLeft(), layer);
    }

    Step Prepare(const Group& group) override {
        const Step drawContent = PrepareAll(group.Content);
        if (!drawContent) return {};
        return [this, &group, drawContent](const View& view) {
            const View inside = view.Enter(group);
            if (inside.Part.Width == 0) return;
            m_painter->save();
            m_painter->resetTransform();
            m_painter->setCompositionMode(ToQt(group.Blend));
            if (group.Opacity < 1) {
                DrawFaded(inside, group.Opacity, drawContent);
            } else {
                if (group.Clip) m_painter->setClipRect(ToQt(inside.GetClip()));
                drawContent(inside);
            }
            m_painter->restore();
        };
    }

    QImage m_target;
    QPainter m_targetPainter;
    QPainter* m_painter = &m_targetPainter;  ///< Or that of a group's layer.
    PictureCache<QImage> m_images;
    std::optional<QRawFont> m_font;
    std::deque<std::vector<Area>> m_pieces;
};

}  // namespace

std::unique_ptr<Painter> MakeQtPainter(PixelView target, int /*threads*/) {
    return std::make_unique<QtPainter>(target);
}

}  // namespace rostrum::bench
