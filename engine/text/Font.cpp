#include <rostrum/text/Font.h>

#include "core/File.h"
#include "text/LabelCache.h"
#include "text/Typeface.h"

namespace rostrum {
namespace {

constexpr std::string_view DefaultFamily = "sans-serif";

}  // namespace

struct Font::Shared {
    explicit Shared(Typeface typeface) : Faces(std::move(typeface)) {}

    Typeface Faces;
    LabelCache Recent;
};

Font::Font() : Font(FromFamily(DefaultFamily)) {}

Font::Font(std::shared_ptr<Shared> shared) : m_shared(std::move(shared)) {}

Font Font::FromFamily(std::string_view family, FontStyle style) {
    return Font(std::make_shared<Shared>(Typeface(std::make_shared<FontLibrary>(), family, style)));
}

Font Font::FromFile(const std::filesystem::path& file, int index) {
    return FromMemory(ReadWholeFile(file), ToUtf8(file), index);
}

Font Font::FromMemory(std::string_view bytes, std::string_view name, int index) {
    auto library = std::make_shared<FontLibrary>();
    Face& face = library->Adopt({.File = std::string(name), .Index = index}, std::string(bytes));
    const FT_Long flags = face.GetFreeType()->style_flags;
    const FontStyle style{.Bold = (flags & FT_STYLE_FLAG_BOLD) != 0, .Italic = (flags & FT_STYLE_FLAG_ITALIC) != 0};
    return Font(std::make_shared<Shared>(Typeface(std::move(library), DefaultFamily, style, &face)));
}

Font Font::WithFamily(std::string_view family, FontStyle style) const {
    return Font(std::make_shared<Shared>(Typeface(GetTypeface().GetLibrary(), family, style)));
}

void Font::Draw(Canvas& canvas, std::string_view text, Vector2D position, const Paint& paint,
                const TextStyle& style) const {
    m_shared->Recent.Get(*this, text, style).Draw(canvas, position, paint);
}

Vector2D Font::Measure(std::string_view text, const TextStyle& style) const {
    return m_shared->Recent.Get(*this, text, style).GetSize();
}

Typeface& Font::GetTypeface() const { return m_shared->Faces; }

}  // namespace rostrum
