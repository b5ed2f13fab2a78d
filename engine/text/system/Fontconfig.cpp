// The system's fonts, as fontconfig knows them.
#include <fontconfig/fontconfig.h>

#include <new>
#include <span>

#include "text/Owned.h"
#include "text/SystemFonts.h"

namespace rostrum {
namespace {

int GetFontNumber(const FcPattern* description, const char* property, int otherwise) {
    FcPatternGetInteger(description, property, 0, &otherwise);
    return otherwise;
}

bool GetFontFlag(const FcPattern* description, const char* property) {
    FcBool flag = FcFalse;
    FcPatternGetBool(description, property, 0, &flag);
    return flag != FcFalse;
}

class FontconfigFonts final : public SystemFonts {
public:
    FontconfigFonts() : m_config(FcInitLoadConfigAndFonts()) {
        if (!m_config) throw std::bad_alloc();
    }

    std::vector<InstalledFont> Rank(const std::string& family, FontStyle style) override {
        const Owned<FcFontSet, FcFontSetDestroy> ranking = Sort(family, style);
        std::vector<InstalledFont> fonts;
        if (!ranking) return fonts;
        // The descriptions belong to the configuration, so their character sets outlive the ranking.
        for (const FcPattern* description : std::span(ranking->fonts, ranking->nfont)) {
            FcChar8* file = nullptr;
            FcCharSet* characters = nullptr;
            FcPatternGetString(description, FC_FILE, 0, &file);
            FcPatternGetCharSet(description, FC_CHARSET, 0, &characters);
            const bool isColored = GetFontFlag(description, FC_COLOR);
            if (file == nullptr || characters == nullptr || !(isColored || GetFontFlag(description, FC_OUTLINE)))
                continue;
            fonts.push_back({.File = reinterpret_cast<const char*>(file),
                             .Index = GetFontNumber(description, FC_INDEX, 0),
                             .IsBold = GetFontNumber(description, FC_WEIGHT, FC_WEIGHT_REGULAR) >= FC_WEIGHT_DEMIBOLD,
                             .IsItalic = GetFontNumber(description, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN,
                             .IsColored = isColored,
                             .MayHave = [characters](char32_t code) { return FcCharSetHasChar(characters, code); }});
        }
        return fonts;
    }

private:
    Owned<FcFontSet, FcFontSetDestroy> Sort(const std::string& family, FontStyle style) {
        const Owned<FcPattern, FcPatternDestroy> wish(FcPatternCreate());
        FcPatternAddString(wish.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
        FcPatternAddInteger(wish.get(), FC_WEIGHT,
                            style.Weight > 0 ? FcWeightFromOpenType(style.Weight) : FC_WEIGHT_REGULAR);
        FcPatternAddInteger(wish.get(), FC_SLANT, style.Italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
        FcConfigSubstitute(m_config.get(), wish.get(), FcMatchPattern);
        FcDefaultSubstitute(wish.get());
        // Trimming would drop each font that adds no character to better ones, though those may be ones we cannot use.
        FcResult result = FcResultMatch;
        return Owned<FcFontSet, FcFontSetDestroy>(
            FcFontSort(m_config.get(), wish.get(), /*trim=*/FcFalse, nullptr, &result));
    }

    Owned<FcConfig, FcConfigDestroy> m_config;
};

}  // namespace

std::unique_ptr<SystemFonts> OpenSystemFonts() { return std::make_unique<FontconfigFonts>(); }

}  // namespace rostrum
