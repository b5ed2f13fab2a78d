// Cairo's image surface. It has no threads of its own.
#include <cairo-ft.h>

#include "painters/Cairo.h"
#include "painters/PeerFigures.h"

namespace rostrum::bench {
namespace {

/// Shares the pixels.
CairoImage ToCairo(const Pixel* pixels, cairo_format_t format, int width, int height, std::ptrdiff_t stride) {
    auto* bytes = reinterpret_cast<unsigned char*>(const_cast<Pixel*>(pixels));
    return {cairo_image_surface_create_for_data(bytes, format, width, height, static_cast<int>(stride)),
            cairo_surface_destroy};
}

class CairoPainter final : public Painter {
public:
    explicit CairoPainter(PixelView target)
        : m_surface(ToCairo(target.Pixels, CAIRO_FORMAT_ARGB32, target.Width, target.Height, target.Stride)),
          m_context(cairo_create(m_surface.get())) {}

private:
    void Renew() override { m_context.reset(cairo_create(m_surface.get())); }
    void BeginFrame(const View& view) override {
        if (!view.NeedsClearing) return;
        SetColor(m_context.get(), Background);
        cairo_paint(m_context.get());
    }
    void EndFrame() override { cairo_surface_flush(m_surface.get()); }

    std::vector<CairoImage> GetImages(std::span<const Picture> pictures) {
        return m_images.Get(pictures, [](const Image& image) {
            return ToCairo(image.GetPixels().data(), IsOpaque(image) ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                           image.GetWidth(), image.GetHeight(), image.GetWidth() * std::ptrdiff_t{sizeof(Pixel)});
        });
    }

    void AddBox(Region box) { cairo_rectangle(m_context.get(), box.X, box.Y, box.Width, box.Height); }

    /// Only at 1:1. With turned pictures it is far behind the other peers.
    Step Prepare(const Sprites& sprites) override {
        if (!sprites.Blits) return {};
        const auto images = GetImages(sprites.Pictures);
        const Step draw = DrawVisible(sprites, [this, &sprites, images](const View& view, const PeerSprite& sprite) {
            const auto [x, y] = GetBlitCorner(view, sprite);
            cairo_set_source_surface(m_context.get(), images[sprite.PictureIndex].get(), x, y);
            cairo_paint_with_alpha(m_context.get(), sprites.Opacity);
        });
        return [this, draw](const View& view) {
            cairo_identity_matrix(m_context.get());
            draw(view);
        };
    }

    Step Prepare(const std::vector<Swatch>& swatches) override {
        return [this, &swatches](const View& view) {
            cairo_identity_matrix(m_context.get());
            FillSwatches(swatches, view, [this](Region box, Color color) {
                SetColor(m_context.get(), color);
                AddBox(box);
                cairo_fill(m_context.get());
            });
        };
    }

    Step Prepare(const Figures& figures) override {
        return PrepareFigures(m_context, figures, GetImages(figures.Pictures));
    }

    Step Prepare(const Group& group) override {
        const Step drawContent = PrepareAll(group.Content);
        if (!drawContent || group.Blend != BlendMode::Over) return {};
        return [this, &group, drawContent](const View& view) {
            const View inside = view.Enter(group);
            if (inside.Part.Width == 0) return;
            cairo_t* context = m_context.get();
            cairo_save(context);
            cairo_identity_matrix(context);
            AddBox(inside.GetClip());
            cairo_clip(context);
            if (group.Opacity < 1) cairo_push_group(context);
            drawContent(inside);
            if (group.Opacity < 1) {
                cairo_pop_group_to_source(context);
                cairo_paint_with_alpha(context, group.Opacity);
            }
            cairo_restore(context);
        };
    }

    void SelectFont(double size) {
        const Owned<FcPattern, FcPatternDestroy> file(FcPatternCreate());
        FcPatternAddString(file.get(), FC_FILE, reinterpret_cast<const FcChar8*>(CaptionFont));
        const Owned<cairo_font_face_t, cairo_font_face_destroy> face(cairo_ft_font_face_create_for_pattern(file.get()));
        const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
        cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
        cairo_set_font_face(m_context.get(), face.get());
        cairo_set_font_options(m_context.get(), options.get());
        cairo_set_font_size(m_context.get(), size);
    }

    /// For ASCII, which has a glyph for each byte.
    void FindGlyphs(const std::string& text, Vector2D start, std::vector<cairo_glyph_t>& glyphs) {
        glyphs.resize(text.size());
        cairo_glyph_t* room = glyphs.data();
        auto count = static_cast<int>(glyphs.size());
        cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(m_context.get()), start.X, start.Y, text.data(), count,
                                         &room, &count, nullptr, nullptr, nullptr);
    }

    /// Cairo leaves kerning to its caller.
    void Kern(std::vector<cairo_glyph_t>& glyphs) {
        cairo_scaled_font_t* font = cairo_get_scaled_font(m_context.get());
        FT_Face face = cairo_ft_scaled_font_lock_face(font);
        double shift = 0;
        for (std::size_t i = 1; i < glyphs.size(); ++i) {
            FT_Vector kerning{};
            FT_Get_Kerning(face, static_cast<FT_UInt>(glyphs[i - 1].index), static_cast<FT_UInt>(glyphs[i].index),
                           FT_KERNING_UNSCALED, &kerning);
            shift += static_cast<double>(kerning.x) * ScreenText::Size / face->units_per_EM;
            glyphs[i].x += shift;
        }
        cairo_ft_scaled_font_unlock_face(font);
    }

    Step Prepare(const ScreenText& text) override {
        SelectFont(ScreenText::Size);
        using Glyphs = std::vector<cairo_glyph_t>;
        const auto layOut = [this, kerns = !text.Changes](const std::string& letters, Vector2D start, Glyphs& glyphs) {
            FindGlyphs(letters, start, glyphs);
            if (kerns) Kern(glyphs);
        };
        return DrawScreenText<Glyphs>(text, layOut, [this](const View& view, const Glyphs& glyphs, Color color) {
            SetMatrix(m_context.get(), GetPixelFromFrame(view));
            SetColor(m_context.get(), color);
            cairo_show_glyphs(m_context.get(), glyphs.data(), static_cast<int>(glyphs.size()));
        });
    }

    CairoImage m_surface;
    CairoContext m_context;
    PictureCache<CairoImage> m_images;
};

}  // namespace

std::unique_ptr<Painter> MakeCairoPainter(PixelView target, int /*threads*/) {
    return std::make_unique<CairoPainter>(target);
}

}  // namespace rostrum::bench
