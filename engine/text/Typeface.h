#pragma once

#include <optional>
#include <span>
#include <vector>

#include "text/FontLibrary.h"

namespace rostrum {

/// Picks the face for each cluster: the one that was asked for, or else the nearest installed one that has all of it.
class Typeface {
public:
    /// Without `primary`, the installed font nearest to `family` takes its place.
    Typeface(std::shared_ptr<FontLibrary> library, std::string_view family, FontStyle style, Face* primary = nullptr);

    [[nodiscard]] static Typeface& Of(const Font& font);

    [[nodiscard]] const std::shared_ptr<FontLibrary>& GetLibrary() const { return m_library; }
    [[nodiscard]] Typeface WithWeight(int weight) const;

    /// Null if the system has no font at all.
    Face* FindPrimary();
    /// Throws an Error if it has none.
    Face& GetPrimary() { return m_primary != nullptr ? *m_primary : OpenPrimary(); }
    /// The primary face if no font has the cluster's first character.
    Face& GetFaceFor(std::span<const std::uint32_t> cluster);

private:
    struct Candidate {
        InstalledFont Installed;
        Face* Opened = nullptr;
        bool IsUnusable = false;
    };

    Face& OpenPrimary();
    std::span<Candidate> GetCandidates();
    /// Null if it cannot be drawn with.
    Face* Open(Candidate& candidate);
    /// The best face, coloured or not as asked, that has all the characters.
    Face* FindFace(std::span<const std::uint32_t> characters, bool colored);

    std::shared_ptr<FontLibrary> m_library;
    std::string m_family;
    FontStyle m_style;  ///< Its weight and its boldness agree.
    Face* m_primary;
    bool m_isFromFile;
    std::optional<std::vector<Candidate>> m_candidates;
};

}  // namespace rostrum
