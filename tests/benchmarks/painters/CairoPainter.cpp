// Cairo's image surface. It has no threads of its own.
#include <cairo-ft.h>

#include "painters/Peer.h"
#include "text/Owned.h"

namespace rostrum::bench {
namespace {

class CairoPainter final : public Painter {
public:
    explicit CairoPainter(PixelView target)
        : m_surface(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(target.Pixels),
                                                        CAIRO_FORMAT_ARGB32, target.Width, target.Height,
                                                        static_cast<int>(target.Stride))),
          m_context(cairo_create(m_surface.get())) {}

private:
    void BeginFrame(const View&) override {
        SetColor(Background);
        cairo_paint(m_context.get());
    }
    void EndFrame() override { cairo_surface_flush(m_surface.get()); }

    void SetColor(Color color) {
        cairo_set_source_rgba(m_context.get(), color.R / 255.0, color.G / 255.0, color.B / 255.0, color.A / 255.0);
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
            const cairo_matrix_t pixelFromScreen{1, 0, 0, 1, -view.Corner.X, -view.Corner.Y};
            cairo_set_matrix(m_context.get(), &pixelFromScreen);
            SetColor(color);
            cairo_show_glyphs(m_context.get(), glyphs.data(), static_cast<int>(glyphs.size()));
        });
    }

    Owned<cairo_surface_t, cairo_surface_destroy> m_surface;
    Owned<cairo_t, cairo_destroy> m_context;
};

}  // namespace

std::unique_ptr<Painter> MakeCairoPainter(PixelView target, int /*threads*/) {
    return std::make_unique<CairoPainter>(target);
}

}  // namespace rostrum::bench
