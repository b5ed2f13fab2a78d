#include <rostrum/text/Font.h>

#include "core/File.h"
#include "text/TextPainter.h"
#include "text/Typeface.h"
#include "text/Typesetter.h"

namespace rostrum {
namespace {

constexpr std::string_view DefaultFamily = "sans-serif";
constexpr std::size_t RecentTextBudget = 8 << 20;

std::uint64_t HashText(std::string_view text, const TextStyle& style) {
    std::uint64_t hash = std::hash<std::string_view>{}(text);
    const auto mix = [&](std::uint64_t bits) { hash = std::rotl(hash ^ bits, 29) * 0x9E3779B97F4A7C15; };
    for (const double number : {style.Size, style.WrapWidth, style.LineSpacing, style.TabWidth})
        mix(std::bit_cast<std::uint64_t>(number));
    mix(static_cast<int>(style.Align) | static_cast<int>(style.Anchor) << 2 | style.Underline << 4 |
        style.StrikeOut << 5 | style.Kerning << 6 | std::int64_t{style.MaxLines} << 7);
    return hash;
}

}  // namespace

struct Font::Shared {
    struct RecentText {
        std::string Text;
        TextStyle Style;
        std::unique_ptr<const LabelData> Layout;
    };

    explicit Shared(Typeface typeface) : Faces(std::move(typeface)) {}

    [[nodiscard]] std::unique_lock<std::mutex> Lock() const { return std::unique_lock(Faces.GetLibrary()->Mutex); }

    /// Needs the lock, and is good until it is given up.
    const LabelData& LayOut(std::string_view text, const TextStyle& style) {
        const std::uint64_t key = HashText(text, style);
        if (const RecentText* kept = Recent.Find(key); kept != nullptr && kept->Text == text && kept->Style == style)
            return *kept->Layout;
        Typesetter& typesetter = Faces.GetLibrary()->GetTypesetter();
        const LabelData& fresh = typesetter.LayOut(Faces, text, style);
        if (typesetter.WasQuick()) return fresh;
        auto layout = std::make_unique<const LabelData>(fresh);
        typesetter.Trim();
        const std::size_t bytes = layout->CountBytes() + text.size();
        return *Recent.Add(key, {std::string(text), style, std::move(layout)}, bytes).Layout;
    }

    Typeface Faces;
    BoundedCache<RecentText> Recent{RecentTextBudget};
};

Typeface& Typeface::Of(const Font& font) { return font.m_shared->Faces; }

Font::Font() : Font(FromFamily(DefaultFamily)) {}

Font::Font(Typeface typeface) : m_shared(std::make_shared<Shared>(std::move(typeface))) {}

Font Font::FromFamily(std::string_view family, FontStyle style) {
    return Font(Typeface(std::make_shared<FontLibrary>(), family, style));
}

Font Font::FromFile(const std::filesystem::path& file, int index) {
    return FromMemory(ReadWholeFile(file), ToUtf8(file), index);
}

Font Font::FromMemory(std::string_view bytes, std::string_view name, int index) {
    auto library = std::make_shared<FontLibrary>();
    Face& face =
        library->Open({.File = std::string(name), .Index = index, .Bytes = std::make_shared<std::string>(bytes)});
    const FT_Long flags = face.GetFreeType()->style_flags;
    const FontStyle style{.Bold = (flags & FT_STYLE_FLAG_BOLD) != 0, .Italic = (flags & FT_STYLE_FLAG_ITALIC) != 0};
    return Font(Typeface(std::move(library), DefaultFamily, style, &face));
}

Font Font::WithFamily(std::string_view family, FontStyle style) const {
    return Font(Typeface(m_shared->Faces.GetLibrary(), family, style));
}

Font Font::WithWeight(int weight) const {
    const auto lock = m_shared->Lock();
    return Font(m_shared->Faces.WithWeight(weight));
}

void Font::Draw(Canvas& canvas, std::string_view text, Vector2D position, const Paint& paint,
                const TextStyle& style) const {
    if (!CanLayOut(text, style) || text.empty()) return;
    const auto lock = m_shared->Lock();
    const LabelData& layout = m_shared->LayOut(text, style);
    PaintText(canvas, layout, Matrix3x3::Translation(SnapToPixels(canvas, layout, position)), paint,
              m_shared->Faces.GetLibrary()->Outlines);
}

Vector2D Font::Measure(std::string_view text, const TextStyle& style) const {
    if (!CanLayOut(text, style)) return {};
    const auto lock = m_shared->Lock();
    return m_shared->LayOut(text, style).Bounds.GetSize();
}

FontMetrics Font::GetMetrics(double size) const {
    if (!IsTextSize(size)) return {};
    const auto lock = m_shared->Lock();
    Face& face = m_shared->Faces.GetPrimary();
    const auto getTop = [&](char letter) {
        return face.Has(letter) ? size * face.GetInfo(FT_Get_Char_Index(face.GetFreeType(), letter)).Bounds.Top : 0;
    };
    const FaceMetrics& metrics = face.GetMetrics();
    const TextScale scale(size);
    return {scale(metrics.Ascent), scale(metrics.Descent), scale(metrics.LinePitch), getTop('H'), getTop('x')};
}

}  // namespace rostrum
