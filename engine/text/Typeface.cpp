#include "text/Typeface.h"

#include "core/Fail.h"
#include "text/Characters.h"

namespace rostrum {
namespace {

constexpr int BoldWeight = 700, LightestBold = 600, HeaviestWeight = 1000;

FontStyle Reconcile(FontStyle style) {
    if (style.Weight <= 0) return {style.Bold, style.Italic, style.Bold ? BoldWeight : 0};
    return {style.Weight >= LightestBold, style.Italic, std::min(style.Weight, HeaviestWeight)};
}

/// The shaper builds a character that a font lacks from its parts, as é from e and an accent.
bool CanShow(char32_t character, const auto& has) {
    if (has(character) || IsInvisible(character)) return true;
    hb_codepoint_t first = 0, second = 0;
    return hb_unicode_decompose(hb_unicode_funcs_get_default(), character, &first, &second) && CanShow(first, has) &&
           (second == 0 || has(second));
}

bool CanShowAll(std::span<const std::uint32_t> characters, const auto& has) {
    return std::ranges::all_of(characters, [&](char32_t character) { return CanShow(character, has); });
}

bool Covers(const Face& face, std::span<const std::uint32_t> characters) {
    return CanShowAll(characters, [&](char32_t character) { return face.Has(character); });
}

}  // namespace

Typeface::Typeface(std::shared_ptr<FontLibrary> library, std::string_view family, FontStyle style, Face* primary)
    : m_library(std::move(library)),
      m_family(family),
      m_style(Reconcile(style)),
      m_primary(primary),
      m_isFromFile(primary != nullptr) {}

Typeface Typeface::WithWeight(int weight) const {
    const FontStyle style = Reconcile({.Italic = m_style.Italic, .Weight = weight});
    if (!m_isFromFile) return {m_library, m_family, style};
    FaceSource source = m_primary->GetSource();
    source.Weight = style.Weight;
    source.Embolden = style.Bold && (m_primary->GetFreeType()->style_flags & FT_STYLE_FLAG_BOLD) == 0;
    return {m_library, m_family, style, &m_library->Open(source)};
}

Face* Typeface::FindPrimary() {
    if (m_primary != nullptr) return m_primary;
    for (Candidate& candidate : GetCandidates()) {
        // A font of emoji has no letters, so it comes first only if it was asked for.
        if (candidate.Installed.IsColored && &candidate != GetCandidates().data()) continue;
        m_primary = Open(candidate);
        if (m_primary != nullptr) break;
    }
    return m_primary;
}

Face& Typeface::OpenPrimary() {
    if (FindPrimary() == nullptr)
        Fail("this system has no font; install one, such as fonts-dejavu-core, or use Font::FromFile");
    return *m_primary;
}

Face& Typeface::GetFaceFor(std::span<const std::uint32_t> cluster) {
    Face& primary = GetPrimary();
    const bool isEmoji = IsEmoji(cluster);
    // A file gives the same pixels on every machine, so what it has is taken from it, unless colour is asked for.
    const bool primarySuits =
        !isEmoji || primary.IsColored() || (m_isFromFile && std::ranges::count(cluster, std::uint32_t{AsEmoji}) == 0);
    for (const auto characters : {cluster, cluster.first(1)}) {
        if (primarySuits && Covers(primary, characters)) return primary;
        if (Face* colored = isEmoji ? FindFace(characters, true) : nullptr) return *colored;
        if (Covers(primary, characters)) return primary;
        for (const bool colored : {false, true})
            if (Face* other = FindFace(characters, colored)) return *other;
    }
    return primary;
}

std::span<Typeface::Candidate> Typeface::GetCandidates() {
    if (!m_candidates) {
        std::vector<Candidate> candidates;
        for (InstalledFont& font : m_library->GetSystemFonts().Rank(m_family, m_style))
            candidates.push_back({std::move(font)});
        m_candidates = std::move(candidates);
    }
    return *m_candidates;
}

Face* Typeface::Open(Candidate& candidate) {
    const InstalledFont& font = candidate.Installed;
    if (candidate.Opened == nullptr && !candidate.IsUnusable) {
        try {
            if (font.Fetch) font.Fetch();
            candidate.Opened = &m_library->Open({.File = font.File,
                                                 .Index = font.Index,
                                                 .Embolden = m_style.Bold && !font.IsBold && !font.IsColored,
                                                 .Slant = m_style.Italic && !font.IsItalic && !font.IsColored,
                                                 .Weight = m_style.Weight});
            // Its colours may be in a form that we cannot draw, and then its glyphs would be blank.
            candidate.IsUnusable = font.IsColored && !candidate.Opened->IsColored();
        } catch (const Error&) {
            candidate.IsUnusable = true;  // the user did not name this file, and the next font will serve
        }
    }
    return candidate.IsUnusable ? nullptr : candidate.Opened;
}

Face* Typeface::FindFace(std::span<const std::uint32_t> characters, bool colored) {
    for (Candidate& candidate : GetCandidates()) {
        if (candidate.Installed.IsColored != colored || !CanShowAll(characters, candidate.Installed.MayHave)) continue;
        if (Face* face = Open(candidate); face != nullptr && Covers(*face, characters)) return face;
    }
    return nullptr;
}

}  // namespace rostrum
