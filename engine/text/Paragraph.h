// The first step of layout: from bytes to clusters, each with its style, face, script and direction.
#pragma once

#include "text/Characters.h"
#include "text/SpanStyles.h"

namespace rostrum {

/// What a reader takes for one character. It is drawn from one face, and never parted.
struct TextCluster {
    std::uint32_t Byte = 0;  ///< Its first, in the label's text.
    std::uint32_t FirstCode = 0;
    std::uint32_t EndCode = 0;
    hb_script_t Script = HB_SCRIPT_COMMON;
    const SpanStyle* Style = nullptr;
    Face* Source = nullptr;
    double Advance = 0;     ///< Set by shaping, in the label's units.
    std::int8_t Level = 0;  ///< How many changes of direction it is nested in. An odd level runs from the right.
    CharacterClass Class = CharacterClass::Word;
    bool IsTab = false;  ///< Its code is then a space.
    bool Joins = false;
};

/// The text between two line ends. Its vectors keep their memory from one use to the next.
struct Paragraph {
    [[nodiscard]] std::span<const std::uint32_t> GetCodes(const TextCluster& cluster) const {
        return std::span(Codes).subspan(cluster.FirstCode, cluster.EndCode - cluster.FirstCode);
    }
    /// Where the cluster with this index starts, or the paragraph ends.
    [[nodiscard]] std::uint32_t GetByte(std::size_t cluster) const {
        return cluster < Clusters.size() ? Clusters[cluster].Byte : End;
    }
    /// Puts another character in a cluster's place.
    void Replace(TextCluster& cluster, char32_t character);

    std::vector<std::uint32_t> Codes;  ///< Composed, so that text looks the same however it was typed.
    std::vector<TextCluster> Clusters;
    std::uint32_t End = 0;  ///< The byte where its line end starts.
    bool HasLineEnd = false;
    bool RightToLeft = false;
    bool HasLevels = false;  ///< Whether any is not 0.
};

/// Reads a text a paragraph at a time. There is always one more than there are line ends.
class ParagraphReader {
public:
    /// The arguments must last until the last paragraph has been used.
    void Start(std::string_view utf8, std::span<const SpanStyle> styles);
    void ReadNext(Paragraph& paragraph);

private:
    void AddCharacter(Paragraph& paragraph, char32_t character, std::uint32_t byte);

    ShapingBuffer m_decoder{hb_buffer_create()};
    std::span<const hb_glyph_info_t> m_unread;
    std::span<const SpanStyle> m_styles;  ///< From the one in force.
    std::uint32_t m_textBytes = 0;
    int m_marksInARow = 0;
};

}  // namespace rostrum
