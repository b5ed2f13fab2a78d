// Blend2D, with its JIT and its own threads.
#include <utility>

#include "painters/Blend2D.h"
#include "painters/PeerFigures.h"
#include "painters/Workers.h"

namespace rostrum::bench {
namespace {

using bench::ToBlend2D;

BLCompOp ToBlend2D(BlendMode mode) {
    constexpr BLCompOp modes[] = {BL_COMP_OP_SRC_OVER, BL_COMP_OP_SRC_COPY, BL_COMP_OP_PLUS, BL_COMP_OP_MULTIPLY,
                                  BL_COMP_OP_SCREEN};
    return modes[static_cast<int>(mode)];
}

/// Shares the image's pixels.
BLImage ToBlend2D(const Image& image) {
    BLImage shared;
    shared.create_from_data(image.GetWidth(), image.GetHeight(), IsOpaque(image) ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32,
                            const_cast<Pixel*>(image.GetPixels().data()),
                            image.GetWidth() * std::intptr_t{sizeof(Pixel)}, BL_DATA_ACCESS_READ);
    return shared;
}

void AddRing(BLPath& path, std::span<const Vector2D> points) {
    path.move_to(ToBlend2D(points[0]));
    for (const Vector2D point : points.subspan(1)) path.line_to(ToBlend2D(point));
    path.close();
}

class Blend2DPainter final : public Painter {
public:
    Blend2DPainter(PixelView target, int threads) {
        m_target.create_from_data(target.Width, target.Height, BL_FORMAT_PRGB32, target.Pixels, target.Stride);
        // 0 draws at once. Any other count queues the calls, and includes the caller's thread.
        const BLContextCreateInfo options{.flags = threads > 1 ? BL_CONTEXT_CREATE_FLAG_ISOLATED_THREAD_POOL : 0U,
                                          .thread_count = threads > 1 ? static_cast<std::uint32_t>(threads) : 0};
        m_workers.emplace([&] { m_context.begin(m_target, options); });
    }

private:
    void Renew() override {
        m_context.end();
        m_context.begin(m_target);
    }
    void BeginFrame(const View& view) override {
        m_workers->KeepOffThisCore();
        if (view.NeedsClearing) m_context.fill_all(ToBlend2D(Background));
    }
    void EndFrame() override { m_context.flush(BL_CONTEXT_FLUSH_SYNC); }

    Step AsImages(Filter sampling, double opacity, const Step& draw) {
        return [=, this](const View& view) {
            m_context.reset_transform();
            m_context.set_pattern_quality(ToBlend2D(sampling));
            m_context.set_global_alpha(opacity);
            draw(view);
            m_context.set_global_alpha(1);
        };
    }

    Step AsShapes(const Step& draw, BLFillRule rule = BL_FILL_RULE_NON_ZERO) {
        return [=, this](const View& view) {
            m_context.set_transform(ToBlend2D(view.PixelFromWorld));
            m_context.set_fill_rule(rule);
            draw(view);
        };
    }

    template <class Item, class MakePath>
    Step FillPaths(const std::vector<Item>& items, const MakePath& makePath, BLFillRule rule = BL_FILL_RULE_NON_ZERO) {
        const auto make = [&](const Item& item) { return std::pair(makePath(item), ToBlend2D(item.Fill)); };
        const auto draw = [this](const View&, const auto& shape) { m_context.fill_path(shape.first, shape.second); };
        return AsShapes(DrawVisible(items, make, draw), rule);
    }

    template <class Item, class GetPoints>
    Step FillPolygons(const std::vector<Item>& items, const GetPoints& getPoints) {
        const auto make = [&](const Item& item) {
            const auto corners = std::invoke(getPoints, item);
            std::array<BLPoint, corners.size()> points;
            std::ranges::transform(corners, points.begin(), [](Vector2D corner) { return ToBlend2D(corner); });
            return std::pair(points, ToBlend2D(item.Fill));
        };
        return AsShapes(DrawVisible(items, make, [this](const View&, const auto& polygon) {
            m_context.fill_polygon(polygon.first.data(), polygon.first.size(), polygon.second);
        }));
    }

    std::vector<BLImage> GetImages(std::span<const Picture> pictures) {
        return m_images.Get(pictures, [](const Image& image) { return ToBlend2D(image); });
    }

    auto GetImageDrawer() {
        return [this](const Matrix3x3& pixelFromTexel, const BLImage& image) {
            m_context.set_transform(ToBlend2D(pixelFromTexel));
            m_context.blit_image(BLPointI(0, 0), image);
        };
    }

    Step Prepare(const Sprites& sprites) override {
        const auto blit = [this](int x, int y, const BLImage& image) { m_context.blit_image(BLPointI(x, y), image); };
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
        return AsShapes(DrawVisible(circles, std::identity{}, [this](const View&, const Circle& circle) {
            m_context.fill_circle(circle.Centre.X, circle.Centre.Y, circle.Radius, ToBlend2D(circle.Fill));
        }));
    }

    Step Prepare(const std::vector<Curve>& curves) override {
        return FillPaths(curves, [](const Curve& curve) {
            BLPath path, outline;
            path.move_to(ToBlend2D(curve.Points[0]));
            path.cubic_to(ToBlend2D(curve.Points[1]), ToBlend2D(curve.Points[2]), ToBlend2D(curve.Points[3]));
            BLStrokeOptions stroke;
            stroke.width = curve.Width;
            stroke.join = BL_STROKE_JOIN_ROUND;
            stroke.set_caps(BL_STROKE_CAP_ROUND);
            outline.add_stroked_path(path, stroke, bl_default_approximation_options);
            return outline;
        });
    }

    Step Prepare(const std::vector<Area>& areas) override {
        const auto makePath = [](const Area& area) {
            BLPath path;
            for (const auto& ring : area.Rings) AddRing(path, ring);
            return path;
        };
        return FillPaths(areas, makePath, BL_FILL_RULE_EVEN_ODD);
    }

    /// Panels of the same colours share one gradient, and so one table. A transform puts it in place.
    Step Prepare(const std::vector<Panel>& panels) override {
        const auto make = [this](const Panel& panel) {
            BLGradient& gradient = m_gradients[{panel.Radial, panel.Start.ToPixel(), panel.End.ToPixel()}];
            if (gradient.is_empty()) {
                gradient = panel.Radial ? BLGradient(BLRadialGradientValues(0, 0, 0, 0, 0.5))
                                        : BLGradient(BLLinearGradientValues(-0.5, 0, 0.5, 0));
                gradient.add_stop(0, ToBlend2D(panel.Start));
                gradient.add_stop(1, ToBlend2D(panel.End));
            }
            const Vector2D size = panel.Box.GetSize();
            const BLRoundRect box(panel.Box.Min.X, panel.Box.Min.Y, size.X, size.Y, panel.CornerRadius);
            return std::tuple(box, gradient, Matrix3x3::FromAxes(size, size.Perpendicular(), panel.Box.GetCentre()));
        };
        return AsShapes(DrawVisible(panels, make, [this](const View& view, const auto& panel) {
            const auto& [box, gradient, placement] = panel;
            m_context.set_transform(ToBlend2D(view.PixelFromWorld * placement));
            m_context.set_fill_style(gradient);
            m_context.set_transform(ToBlend2D(view.PixelFromWorld));
            m_context.fill_round_rect(box);
        }));
    }

    Step Prepare(const std::vector<Caption>& captions) override {
        if (!m_font.is_valid()) {
            BLFontFace face;
            face.create_from_file(CaptionFont);
            m_font.create_from_face(face, static_cast<float>(CaptionSize));
        }
        return FillPaths(captions, [this](const Caption& caption) {
            BLGlyphBuffer glyphs;
            glyphs.set_utf8_text(caption.Text.c_str());
            m_font.shape(glyphs);
            BLPath path;
            m_font.get_glyph_run_outlines(glyphs.glyph_run(), path);
            path.transform(ToBlend2D(caption.Placement * Matrix3x3::Scale({1, -1})));
            return path;
        });
    }

    Step Prepare(const std::vector<Swatch>& swatches) override {
        return [this, &swatches](const View& view) {
            m_context.reset_transform();
            FillSwatches(swatches, view,
                         [this](Region box, Color color) { m_context.fill_rect(ToBlend2D(box), ToBlend2D(color)); });
        };
    }

    Step Prepare(const Figures& figures) override {
        return PrepareFigures(m_context, figures, GetImages(figures.Pictures));
    }

    void DrawFaded(const View& view, double opacity, const Step& draw) {
        BLImage layer(view.Part.Width, view.Part.Height, BL_FORMAT_PRGB32);
        BLContext outer = std::exchange(m_context, BLContext(layer));
        m_context.clear_all();
        draw(view.Detached());
        m_context = std::move(outer);
        m_context.set_global_alpha(opacity);
        m_context.blit_image(BLPointI(view.GetClip().X, view.GetClip().Y), layer);
    }

    Step Prepare(const Group& group) override {
        const Step drawContent = PrepareAll(group.Content);
        if (!drawContent) return {};
        return [this, &group, drawContent](const View& view) {
            const View inside = view.Enter(group);
            const Region clip = inside.GetClip();
            if (clip.Width == 0) return;
            m_context.save();
            m_context.reset_transform();
            m_context.set_comp_op(ToBlend2D(group.Blend));
            if (group.Opacity < 1) {
                DrawFaded(inside, group.Opacity, drawContent);
            } else {
                if (group.Clip) m_context.clip_to_rect(ToBlend2D(clip));
                drawContent(inside);
            }
            m_context.restore();
        };
    }

    BLImage m_target;
    BLContext m_context;
    std::optional<Workers> m_workers;
    PictureCache<BLImage> m_images;
    std::map<std::tuple<bool, Pixel, Pixel>, BLGradient> m_gradients;
    BLFont m_font;
};

}  // namespace

std::unique_ptr<Painter> MakeBlend2DPainter(PixelView target, int threads) {
    return std::make_unique<Blend2DPainter>(target, threads);
}

}  // namespace rostrum::bench
