// Rostrum, through its public interface alone. It is left to cull by itself.
#include <rostrum/rostrum.h>

#include "painters/RostrumFigures.h"

namespace rostrum::bench {
namespace {

class RostrumPainter final : public Painter {
public:
    RostrumPainter(PixelView target, const Parallelism& threads)
        : m_target(target),
          m_threads(threads),
          m_canvas({target.Width, target.Height}),
          m_renderer({.Threads = threads}) {}

private:
    void Renew() override {
        m_canvas = Canvas({m_target.Width, m_target.Height});
        m_renderer = Renderer({.Threads = m_threads});
    }
    void BeginFrame(const View& view) override {
        m_canvas.Clear(Background);
        m_canvas.SetCamera(view.Camera);
    }
    void EndFrame() override { m_renderer.Render(m_canvas, m_target); }

    template <class Item, class Draw>
    static Step DrawEach(const std::vector<Item>& items, const Draw& draw) {
        return [&items, draw](const View&) {
            for (const Item& item : items) draw(item);
        };
    }

    /// A step that calls `draw(item, kept)`, where `kept` is what `make(item)` gave once.
    template <class Item, class Make, class Draw>
    static Step DrawEach(const std::vector<Item>& items, const Make& make, const Draw& draw) {
        std::vector<decltype(make(items[0]))> kept;
        std::ranges::transform(items, std::back_inserter(kept), make);
        return [&items, kept = std::move(kept), draw](const View&) {
            for (std::size_t i = 0; i < items.size(); ++i) draw(items[i], kept[i]);
        };
    }

    std::vector<Texture> GetTextures(std::span<const Picture> pictures) {
        return m_textures.Get(pictures, [](const Image& image) { return Texture(image); });
    }

    Step Prepare(const Sprites& sprites) override {
        const ImageOptions options{.Sampling = sprites.Sampling, .Opacity = sprites.Opacity};
        return DrawEach(sprites.Items, [this, options, textures = GetTextures(sprites.Pictures)](const Sprite& sprite) {
            m_canvas.DrawImage(textures[sprite.PictureIndex], sprite.Placement, options);
        });
    }

    Step Prepare(const World& world) override {
        const std::vector<Texture> textures = GetTextures(world.Content.Pictures);
        auto scene = std::make_shared<Scene>();
        for (const auto& [pictureIndex, placement] : world.Content.Items) {
            const GameObject object = scene->Create(placement.GetOrigin());
            object.SetRotation(placement.GetXAxis().Angle());
            object.SetScale(placement.GetXAxis().Length());
            object.Add<rostrum::Sprite>(textures[pictureIndex]);
        }
        static_cast<void>(scene->FindIn({}));  // builds the index, as the peers build their grid
        return [this, scene, input = Input()](const View&) {
            scene->Update(input, 1.0 / FramesPerSecond);
            scene->Draw(m_canvas);
        };
    }

    Step Prepare(const Video& video) override {
        return [this, &video, texture = Texture(*video.Pictures[0])](const View& view) mutable {
            texture.Update(*video.Pictures[view.Frame % video.Pictures.size()]);
            m_canvas.DrawImage(texture, video.Placement);
        };
    }

    Step Prepare(const std::vector<Triangle>& triangles) override {
        return DrawEach(triangles, [this](const Triangle& shape) { m_canvas.FillPolygon(shape.Points, shape.Fill); });
    }

    Step Prepare(const std::vector<Star>& stars) override {
        return DrawEach(stars, [this](const Star& star) { m_canvas.FillPolygon(star.Points, star.Fill); });
    }

    Step Prepare(const std::vector<Circle>& circles) override {
        return DrawEach(circles,
                        [this](const Circle& shape) { m_canvas.FillCircle(shape.Centre, shape.Radius, shape.Fill); });
    }

    Step Prepare(const std::vector<Line>& lines) override {
        return DrawEach(lines,
                        [this](const Line& line) { m_canvas.DrawLine(line.From, line.To, line.Width, line.Fill); });
    }

    Step Prepare(const std::vector<Curve>& curves) override {
        const auto make = [](const Curve& curve) -> Path {
            return Path().MoveTo(curve.Points[0]).CubicTo(curve.Points[1], curve.Points[2], curve.Points[3]);
        };
        return DrawEach(curves, make, [this](const Curve& curve, const Path& path) {
            m_canvas.StrokePath(path, {.Width = curve.Width, .Cap = LineCap::Round, .Join = LineJoin::Round},
                                curve.Fill);
        });
    }

    Step Prepare(const std::vector<Area>& areas) override {
        const auto make = [](const Area& area) {
            Path path;
            for (const auto& ring : area.Rings) path.AddPolygon(ring);
            return path;
        };
        return DrawEach(areas, make, [this](const Area& area, const Path& path) {
            m_canvas.FillPath(path, area.Fill, FillRule::EvenOdd);
        });
    }

    Step Prepare(const std::vector<Panel>& panels) override {
        const auto make = [](const Panel& panel) -> Paint {
            const ColorRamp ramp(panel.Start, panel.End);
            if (panel.Radial) return RadialGradient{panel.Box.GetCentre(), panel.Box.GetSize().Length() / 2, ramp};
            return LinearGradient{panel.Box.Min, panel.Box.Max, ramp};
        };
        return DrawEach(panels, make, [this](const Panel& panel, const Paint& paint) {
            m_canvas.FillRoundedRect(panel.Box, panel.CornerRadius, paint);
        });
    }

    Step Prepare(const std::vector<Caption>& captions) override {
        if (!m_font) m_font = Font::FromFile(CaptionFont);
        const auto make = [this](const Caption& caption) {
            return Label(*m_font, caption.Text, {.Size = CaptionSize, .Anchor = TextAnchor::Baseline});
        };
        return DrawEach(captions, make, [this](const Caption& caption, const Label& label) {
            label.Draw(m_canvas, caption.Placement, caption.Fill);
        });
    }

    Step Prepare(const std::vector<Swatch>& swatches) override {
        return [this, &swatches](const View&) {
            const auto saved = m_canvas.Save();
            m_canvas.SetScreenSpace();
            for (const auto& [box, fill] : swatches) m_canvas.FillRect(ToRect(box), fill);
        };
    }

    Step Prepare(const Figures& figures) override {
        return PrepareFigures(m_canvas, figures, GetTextures(figures.Pictures));
    }

    Step Prepare(const ScreenText& text) override {
        if (!m_font) m_font = Font::FromFile(CaptionFont);
        static constexpr TextStyle style{.Size = ScreenText::Size, .Anchor = TextAnchor::Baseline};
        return [this, &text](const View& view) {
            const auto saved = m_canvas.Save();
            m_canvas.SetScreenSpace();
            for (std::size_t i = 0; i < text.Rows.size(); ++i) {
                const auto& [letters, start, fill] = text.Rows[i];
                if (text.Changes)
                    m_font->Draw(m_canvas, ScreenText::GetNumber(i, view.Frame), start, fill, style);
                else
                    m_font->Draw(m_canvas, letters, start, fill, style);
            }
        };
    }

    Step Prepare(const BlurredScreen& screen) override {
        const Texture texture(*screen.Content);
        const Pattern picture{texture, Matrix3x3::Translation(texture.GetSize() / 2), Filter::Nearest, Extend::Clamp};
        return [this, &screen, picture](const View&) {
            const auto saved = m_canvas.Save();
            m_canvas.SetScreenSpace();
            m_canvas.BeginGroup({.Blur = screen.Sigma});
            m_canvas.FillRect(m_canvas.GetVisibleBounds(), picture);
            m_canvas.EndGroup();
        };
    }

    Step Prepare(const ShadowedCards& cards) override {
        return [this, &cards](const View&) {
            const auto saved = m_canvas.Save();
            m_canvas.SetScreenSpace();
            const Shadow shadow{ShadowedCards::Tint, ShadowedCards::Offset, ShadowedCards::Sigma};
            for (const auto& [box, fill] : cards.Items) {
                m_canvas.FillShadow(box, ShadowedCards::CornerRadius, shadow);
                m_canvas.FillRoundedRect(box, ShadowedCards::CornerRadius, fill);
            }
        };
    }

    Step Prepare(const Map& map) override {
        return [this, &map, tiles = std::make_shared<TileMap>(map.Make())](const View& view) {
            tiles->Draw(m_canvas, {.Sampling = map.Sampling, .Seconds = view.Frame / double{FramesPerSecond}});
        };
    }

    Step Prepare(const Herd& herd) override {
        const Mesh mesh(herd.Model.Vertices, herd.Model.Indices);
        const Texture skin(*herd.Skin);
        MeshBatch batch;
        for (const Matrix4x4& placement : herd.Placements) batch.Add(mesh, placement, {.Picture = skin});
        return [this, batch](const View& view) { batch.Draw(m_canvas, Herd::GetCamera(view.Frame)); };
    }

    Step Prepare(const Group& group) override {
        const Step drawContent = PrepareAll(group.Content);
        if (!drawContent) return {};
        return [this, &group, drawContent](const View& view) {
            const View inside = view.Enter(group);
            m_canvas.Push();
            if (const auto& clip = group.Clip) {
                m_canvas.SetScreenSpace();
                m_canvas.Clip(ToRect(*clip));
            }
            m_canvas.SetCamera(inside.Camera);
            m_canvas.SetBlendMode(group.Blend);
            if (group.Opacity < 1) m_canvas.BeginGroup(group.Opacity);
            drawContent(inside);
            if (group.Opacity < 1) m_canvas.EndGroup();
            m_canvas.Pop();
        };
    }

    PixelView m_target;
    Parallelism m_threads;
    Canvas m_canvas;
    Renderer m_renderer;
    PictureCache<Texture> m_textures;
    std::optional<Font> m_font;
};

}  // namespace

std::unique_ptr<Painter> MakeRostrumPainter(PixelView target, const Parallelism& threads) {
    return std::make_unique<RostrumPainter>(target, threads);
}

}  // namespace rostrum::bench
