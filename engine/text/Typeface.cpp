#include "text/Typeface.h"

#include <span>

#include "core/Fail.h"

namespace rostrum {
namespace {

int GetFontNumber(const FcPattern* description, const char* property, int otherwise) {
    FcPatternGetInteger(description, property, 0, &otherwise);
    return otherwise;
}

}  // namespace

Face& Typeface::GetPrimary() {
    if (m_primary == nullptr) m_primary = FindSystemFace(std::nullopt);
    if (m_primary == nullptr)
        Fail("this system has no font; install one, such as fonts-dejavu-core, or use Font::FromFile");
    return *m_primary;
}

Face& Typeface::GetFaceFor(char32_t character) {
    Face& primary = GetPrimary();
    Face* other = primary.Has(character) ? nullptr : FindSystemFace(character);
    return other != nullptr ? *other : primary;
}

void Typeface::RankSystemFonts() {
    FcConfig* config = m_library->GetSystemFonts();
    const Owned<FcPattern, FcPatternDestroy> wish(FcPatternCreate());
    FcPatternAddString(wish.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(m_family.c_str()));
    FcPatternAddInteger(wish.get(), FC_WEIGHT, m_style.Bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddInteger(wish.get(), FC_SLANT, m_style.Italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcConfigSubstitute(config, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());

    // Trimming would drop each font that adds no character to better ones, though those may be ones we cannot use.
    FcResult result = FcResultMatch;
    m_ranking.reset(FcFontSort(config, wish.get(), /*trim=*/FcFalse, nullptr, &result));
    if (!m_ranking) return;
    for (const FcPattern* description : std::span(m_ranking->fonts, m_ranking->nfont)) {
        FcBool hasOutlines = FcFalse, isColored = FcFalse;
        FcCharSet* characters = nullptr;
        FcPatternGetBool(description, FC_OUTLINE, 0, &hasOutlines);
        FcPatternGetBool(description, FC_COLOR, 0, &isColored);
        FcPatternGetCharSet(description, FC_CHARSET, 0, &characters);
        if (hasOutlines && !isColored && characters != nullptr) m_candidates.push_back({description, characters});
    }
}

Face* Typeface::FindSystemFace(std::optional<char32_t> character) {
    if (!m_ranking) RankSystemFonts();
    for (Candidate& candidate : m_candidates) {
        if (candidate.IsDamaged || (character && !FcCharSetHasChar(candidate.Characters, *character))) continue;
        try {
            if (candidate.Opened == nullptr) candidate.Opened = &m_library->Open(GetSource(candidate.Description));
            return candidate.Opened;
        } catch (const Error&) {
            candidate.IsDamaged = true;  // the user did not name this file, and the next font will serve
        }
    }
    return nullptr;
}

FaceSource Typeface::GetSource(const FcPattern* description) const {
    FcChar8* file = nullptr;
    FcPatternGetString(description, FC_FILE, 0, &file);
    return {.File = file != nullptr ? reinterpret_cast<const char*>(file) : "",
            .Index = GetFontNumber(description, FC_INDEX, 0),
            .Embolden = m_style.Bold && GetFontNumber(description, FC_WEIGHT, FC_WEIGHT_REGULAR) < FC_WEIGHT_DEMIBOLD,
            .Slant = m_style.Italic && GetFontNumber(description, FC_SLANT, FC_SLANT_ROMAN) == FC_SLANT_ROMAN};
}

}  // namespace rostrum
