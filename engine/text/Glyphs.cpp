#include "text/Glyphs.h"

#include "text/Face.h"
#include FT_OUTLINE_H
#include <hb-ot.h>

#include "core/Fail.h"

namespace rostrum {
namespace {

constexpr double ImitatedSlant = 0.2;        // sideways for each unit up: about 11°
constexpr double ImitatedWeight = 1.0 / 28;  // ems added to each stem

void CheckGlyph(const Face& face, unsigned glyph, FT_Error error) {
    if (error != 0) Fail("{}: glyph {} is damaged; get a new copy of the font", face.GetSource().File, glyph);
}

/// In the font's units, and good until the face loads another glyph.
FT_Outline& LoadContours(const Face& face, unsigned glyph) {
    CheckGlyph(face, glyph, FT_Load_Glyph(face.GetFreeType(), glyph, FT_LOAD_NO_SCALE));
    FT_Outline& outline = face.GetFreeType()->glyph->outline;
    if (face.ImitatesBold() && outline.n_points > 0) {
        const FT_Pos strength = std::lround(face.GetFreeType()->units_per_EM * ImitatedWeight);
        CheckGlyph(face, glyph, FT_Outline_EmboldenXY(&outline, strength, 0));
    }
    return outline;
}

Matrix3x3 GetEmFromUnits(const Face& face) {
    const double unit = 1.0 / face.GetFreeType()->units_per_EM;
    return Matrix3x3::FromAxes({unit, 0}, {face.GetSource().Slant ? ImitatedSlant * unit : 0, unit});
}

/// Copies FreeType's contours into a path, and sums the signed area that each piece sweeps round the origin.
struct GlyphPen {
    Matrix3x3 EmFromUnits;
    GlyphOutline Result = {};
    Vector2D Last = {};

    [[nodiscard]] Vector2D ToEm(const FT_Vector* point) const { return EmFromUnits * Vector2D{point->x, point->y}; }

    static int Move(const FT_Vector* to, void* self) {
        auto& pen = *static_cast<GlyphPen*>(self);
        pen.Finish();
        pen.Last = pen.ToEm(to);
        pen.Result.Shape.MoveTo(pen.Last);
        return 0;
    }
    static int Line(const FT_Vector* to, void* self) {
        auto& pen = *static_cast<GlyphPen*>(self);
        pen.Result.Shape.LineTo(pen.ToEm(to));
        return pen.Sweep(pen.ToEm(to), 0);
    }
    static int Quadratic(const FT_Vector* control, const FT_Vector* to, void* self) {
        auto& pen = *static_cast<GlyphPen*>(self);
        const Vector2D middle = pen.ToEm(control), end = pen.ToEm(to);
        pen.Result.Shape.QuadraticTo(middle, end);
        return pen.Sweep(end, Cross(middle - pen.Last, end - pen.Last) / 3);
    }
    static int Cubic(const FT_Vector* control1, const FT_Vector* control2, const FT_Vector* to, void* self) {
        auto& pen = *static_cast<GlyphPen*>(self);
        pen.Result.Shape.CubicTo(pen.ToEm(control1), pen.ToEm(control2), pen.ToEm(to));
        const Vector2D a = pen.ToEm(control1) - pen.Last, b = pen.ToEm(control2) - pen.Last;
        const Vector2D chord = pen.ToEm(to) - pen.Last;
        return pen.Sweep(pen.ToEm(to), 0.15 * (Cross(a, b) + Cross(a, chord) + 2 * Cross(b, chord)));
    }
    /// `bulge` is the area between the piece and its chord.
    int Sweep(Vector2D end, double bulge) {
        Result.Area += Cross(Last, end) / 2 + bulge;
        Last = end;
        return 0;
    }
    void Finish() {
        if (!Result.Shape.IsEmpty()) Result.Shape.Close();
    }
};

GlyphInfo MeasureBitmap(const Face& face, unsigned glyph) {
    const GlyphImage bitmap = LoadBitmap(face, glyph, 1);
    const int side = std::max(bitmap.Pixels.GetWidth(), bitmap.Pixels.GetHeight());
    if (side == 0) return {};
    const Vector2D corner{bitmap.Corner.X, -bitmap.Corner.Y};
    const Vector2D size{bitmap.Pixels.GetWidth(), -bitmap.Pixels.GetHeight()};
    const Color mean = LoadBitmap(face, glyph, side).Pixels.GetPixel(0, 0);
    return {CompactRect(Rect::FromCorners(corner / bitmap.PixelsPerEm, (corner + size) / bitmap.PixelsPerEm)),
            static_cast<float>(mean.A / 255.0 * std::pow(side / bitmap.PixelsPerEm, 2)), mean.WithAlpha(255),
            GlyphKind::Bitmap};
}

}  // namespace

GlyphInfo MeasureGlyph(Face& face, unsigned glyph) {
    if (!FT_IS_SCALABLE(face.GetFreeType())) return MeasureBitmap(face, glyph);
    std::vector<GlyphLayer> layers = LoadLayers(face, glyph);
    GlyphInfo info{.Kind = layers.empty() ? GlyphKind::Outline : GlyphKind::Layers};
    if (layers.empty()) layers.push_back({glyph, std::nullopt});
    Rect bounds = Rect::Empty();
    for (const GlyphLayer& layer : layers) {
        const GlyphOutline outline = LoadOutline(face, layer.Glyph);
        bounds = bounds.Including(outline.Shape.GetBounds());
        if (outline.Area <= info.Area) continue;
        // The largest layer stands for them all.
        info.Area = static_cast<float>(outline.Area);
        info.Mean = layer.Fill.value_or(colors::Grey);
    }
    info.Bounds = CompactRect(bounds);
    return bounds.IsEmpty() ? GlyphInfo{} : info;
}

GlyphOutline LoadOutline(const Face& face, unsigned glyph) {
    FT_Outline& outline = LoadContours(face, glyph);
    // TrueType winds one way and PostScript the other. Where the two overlapped, they would cancel to a hole.
    if (FT_Outline_Get_Orientation(&outline) == FT_ORIENTATION_TRUETYPE) FT_Outline_Reverse(&outline);

    // TrueType implies points halfway between others. Doubling the coordinates keeps those exact.
    constexpr FT_Outline_Funcs doubled{GlyphPen::Move, GlyphPen::Line, GlyphPen::Quadratic, GlyphPen::Cubic, 1, 0};
    GlyphPen pen{Matrix3x3::Scale(0.5) * GetEmFromUnits(face)};
    CheckGlyph(face, glyph, FT_Outline_Decompose(&outline, &doubled, &pen));
    pen.Finish();
    pen.Result.PointCount = outline.n_points;
    return pen.Result;
}

std::vector<GlyphLayer> LoadLayers(const Face& face, unsigned glyph) {
    hb_face_t* tables = hb_font_get_face(face.GetHarfBuzz());
    unsigned count = hb_ot_color_glyph_get_layers(tables, glyph, 0, nullptr, nullptr);
    std::vector<hb_ot_color_layer_t> records(count);
    hb_ot_color_glyph_get_layers(tables, glyph, 0, &count, records.data());
    std::vector<GlyphLayer> layers;
    for (const hb_ot_color_layer_t& record : std::span(records).first(count)) {
        hb_color_t color = 0;
        unsigned found = 1;
        hb_ot_color_palette_get_colors(tables, 0, record.color_index, &found, &color);
        GlyphLayer& layer = layers.emplace_back(GlyphLayer{record.glyph, std::nullopt});
        if (found == 0) continue;  // the index that means the text's paint is beyond every palette
        layer.Fill = Color{(hb_color_get_red)(color), (hb_color_get_green)(color), (hb_color_get_blue)(color),
                           (hb_color_get_alpha)(color)};
    }
    return layers;
}

GlyphImage RasterizeGlyph(const Face& face, unsigned glyph, double pixelsPerEm, Vector2D offset) {
    constexpr int Subpixels = 64;  // FreeType's, which count upwards
    FT_Outline& outline = LoadContours(face, glyph);
    const Matrix3x3 subpixelFromUnits =
        Matrix3x3::Placement(Subpixels * Vector2D{offset.X, -offset.Y}, 0, Subpixels * pixelsPerEm) *
        GetEmFromUnits(face);
    for (FT_Vector& point : std::span(outline.points, outline.n_points)) {
        const Vector2D placed = subpixelFromUnits * Vector2D{point.x, point.y};
        point = {std::lrint(placed.X), std::lrint(placed.Y)};
    }
    FT_BBox box;
    FT_Outline_Get_CBox(&outline, &box);
    const auto floorToPixel = [](FT_Pos subpixels) { return static_cast<int>(subpixels >> 6); };
    const int left = floorToPixel(box.xMin), right = floorToPixel(box.xMax) + 1;
    const int bottom = floorToPixel(box.yMin), top = -floorToPixel(-box.yMax);
    FT_Outline_Translate(&outline, -left * Subpixels, -bottom * Subpixels);

    GlyphImage result{Image(right - left, std::max(top - bottom, 1)), {left, -top}, pixelsPerEm};
    const auto paintSpans = [](int y, int count, const FT_Span* spans, void* image) {
        Image& target = *static_cast<Image*>(image);
        const std::span<Pixel> row = target.GetRow(target.GetHeight() - 1 - y);
        for (const FT_Span& span : std::span(spans, count))
            std::ranges::fill(row.subspan(span.x, span.len), span.coverage * 0x01010101U);
    };
    FT_Raster_Params parameters{.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                                .gray_spans = paintSpans,
                                .user = &result.Pixels,
                                .clip_box = {0, 0, result.Pixels.GetWidth(), result.Pixels.GetHeight()}};
    CheckGlyph(face, glyph, FT_Outline_Render(face.GetFreeType()->glyph->library, &outline, &parameters));
    return result;
}

GlyphImage LoadBitmap(const Face& face, unsigned glyph, int divisor) {
    FT_Face font = face.GetFreeType();
    const FT_Error error = FT_Load_Glyph(font, glyph, FT_LOAD_COLOR);
    // Such a font simply has no picture for a space or a joiner.
    if (error == FT_Err_Invalid_Argument || error == FT_Err_Missing_Bitmap) return {};
    CheckGlyph(face, glyph, error);
    const FT_Bitmap& bitmap = font->glyph->bitmap;
    const auto width = static_cast<int>(bitmap.width), height = static_cast<int>(bitmap.rows);
    if (bitmap.pixel_mode != FT_PIXEL_MODE_BGRA || width == 0 || height == 0) return {};

    const auto averageFrom = [&](int left, int top) {
        std::array<std::uint64_t, 4> sums{};  // blue first, premultiplied, as a Pixel is
        for (int y = top; y < std::min(top + divisor, height); ++y)
            for (int x = left; x < std::min(left + divisor, width); ++x)
                for (int channel = 0; channel < 4; ++channel)
                    sums[channel] += bitmap.buffer[y * bitmap.pitch + 4 * x + channel];
        Pixel mean = 0;
        for (int channel = 0; channel < 4; ++channel)
            mean |= static_cast<Pixel>(sums[channel] / divisor / divisor) << 8 * channel;
        return mean;
    };
    Image image((width - 1) / divisor + 1, (height - 1) / divisor + 1);
    for (int y = 0; y < image.GetHeight(); ++y)
        for (int x = 0; x < image.GetWidth(); ++x) image.GetRow(y)[x] = averageFrom(x * divisor, y * divisor);
    return {std::move(image), Vector2D{font->glyph->bitmap_left, -font->glyph->bitmap_top} / divisor,
            static_cast<double>(font->size->metrics.y_ppem) / divisor};
}

}  // namespace rostrum
