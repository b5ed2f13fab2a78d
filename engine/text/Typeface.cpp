#include "text/Typeface.h"

#include <span>

#include "core/Fail.h"

namespace rostrum {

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
    for (InstalledFont& font : m_library->GetSystemFonts().Rank(m_family, m_style))
        if (!font.IsColored) m_candidates.push_back({std::move(font)});
}

Face* Typeface::FindSystemFace(std::optional<char32_t> character) {
    if (m_candidates.empty()) RankSystemFonts();
    for (Candidate& candidate : m_candidates) {
        if (candidate.IsDamaged || (character && !candidate.Installed.MayHave(*character))) continue;
        try {
            const InstalledFont& font = candidate.Installed;
            if (candidate.Opened == nullptr)
                candidate.Opened = &m_library->Open(
                    {font.File, font.Index, m_style.Bold && !font.IsBold, m_style.Italic && !font.IsItalic});
            return candidate.Opened;
        } catch (const Error&) {
            candidate.IsDamaged = true;  // the user did not name this file, and the next font will serve
        }
    }
    return nullptr;
}

}  // namespace rostrum
