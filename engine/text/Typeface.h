#pragma once

#include <optional>
#include <vector>

#include "text/FontLibrary.h"

namespace rostrum {

/// Picks the face for each character: the one that was asked for, or else the nearest installed one that has it.
class Typeface {
public:
    /// Without `primary`, the installed font nearest to `family` takes its place.
    Typeface(std::shared_ptr<FontLibrary> library, std::string_view family, FontStyle style, Face* primary = nullptr)
        : m_library(std::move(library)), m_family(family), m_style(style), m_primary(primary) {}

    [[nodiscard]] const std::shared_ptr<FontLibrary>& GetLibrary() const { return m_library; }

    /// Throws an Error if the system has no font at all.
    Face& GetPrimary();
    /// The primary face if no font has the character.
    Face& GetFaceFor(char32_t character);

private:
    struct Candidate {
        InstalledFont Installed;
        Face* Opened = nullptr;
        bool IsDamaged = false;
    };

    void RankSystemFonts();
    /// The best system font that can be opened and, if one is given, has the character.
    Face* FindSystemFace(std::optional<char32_t> character);

    std::shared_ptr<FontLibrary> m_library;
    std::string m_family;
    FontStyle m_style;
    Face* m_primary;
    std::vector<Candidate> m_candidates;
};

}  // namespace rostrum
