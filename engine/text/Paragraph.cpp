#include "text/Paragraph.h"

#include "text/Directions.h"
#include "text/Typeface.h"

namespace rostrum {
namespace {

/// The shaper looks back from each accent to its letter, which takes quadratic time. Unicode says that no language
/// needs more than 30.
constexpr int MaxMarksInARow = 128;

/// A space or an invisible character stays in the face before it, which keeps a sentence in one run.
Face& PickFace(const Paragraph& paragraph, const TextCluster& cluster, const TextCluster* previous) {
    const std::span<const std::uint32_t> codes = paragraph.GetCodes(cluster);
    Typeface& typeface = *cluster.Style->Faces;
    if (codes.size() > 1) return typeface.GetFaceFor(codes);
    const bool follows = previous != nullptr && previous->Style->Faces == &typeface && !previous->Source->IsColored();
    if (follows && (codes[0] == ' ' ? previous->Source->Has(' ') : IsInvisible(codes[0]))) return *previous->Source;
    Face& primary = typeface.GetPrimary();
    return codes[0] < 0x80 && primary.Has(codes[0]) ? primary : typeface.GetFaceFor(codes);
}

void DescribeClusters(Paragraph& paragraph) {
    const TextCluster* previous = nullptr;
    char32_t previousCode = 0;
    for (TextCluster& cluster : paragraph.Clusters) {
        const char32_t code = paragraph.Codes[cluster.FirstCode];
        const bool isAlone = cluster.EndCode == cluster.FirstCode + 1;
        cluster.Source = &PickFace(paragraph, cluster, previous);
        cluster.Script = GetScript(code);
        cluster.Class = code == ' ' && !isAlone ? CharacterClass::Symbol : Classify(code);
        cluster.Joins = JoinsNeighbours(code, previousCode, cluster.Script);
        previous = &cluster;
        previousCode = code;
    }
}

}  // namespace

void Paragraph::Replace(TextCluster& cluster, char32_t character) {
    Codes[cluster.FirstCode] = character;
    cluster.EndCode = cluster.FirstCode + 1;
    cluster.Source = &cluster.Style->Faces->GetFaceFor(GetCodes(cluster));
}

void ParagraphReader::Start(std::string_view utf8, std::span<const SpanStyle> styles) {
    hb_buffer_clear_contents(m_decoder.get());
    hb_buffer_add_utf8(m_decoder.get(), utf8.data(), static_cast<int>(utf8.size()), 0, static_cast<int>(utf8.size()));
    unsigned count = 0;
    const hb_glyph_info_t* decoded = hb_buffer_get_glyph_infos(m_decoder.get(), &count);
    m_unread = {decoded, count};
    m_styles = styles;
    m_textBytes = static_cast<std::uint32_t>(utf8.size());
}

void ParagraphReader::ReadNext(Paragraph& paragraph) {
    paragraph.Codes.clear();
    paragraph.Clusters.clear();
    m_marksInARow = 0;
    // The decoder notes each character's first byte as its "cluster".
    const auto getByte = [&](std::size_t i) { return i < m_unread.size() ? m_unread[i].cluster : m_textBytes; };
    std::size_t count = 0;
    for (; count < m_unread.size() && !IsLineEnd(m_unread[count].codepoint); ++count)
        AddCharacter(paragraph, m_unread[count].codepoint, m_unread[count].cluster);

    // The bytes of what was left out belong to the cluster before them, or else to the first.
    if (!paragraph.Clusters.empty()) paragraph.Clusters.front().Byte = getByte(0);
    paragraph.End = getByte(paragraph.Clusters.empty() ? 0 : count);
    m_unread = m_unread.subspan(count);
    paragraph.HasLineEnd = !m_unread.empty();
    const bool isPair = m_unread.size() > 1 && m_unread[0].codepoint == '\r' && m_unread[1].codepoint == '\n';
    if (paragraph.HasLineEnd) m_unread = m_unread.subspan(isPair ? 2 : 1);

    DescribeClusters(paragraph);
    ResolveDirections(paragraph);
}

void ParagraphReader::AddCharacter(Paragraph& paragraph, char32_t character, std::uint32_t byte) {
    if (IsLeftOut(character)) return;
    const bool isMark = character >= SoftHyphen && (IsCombining(character) || IsInvisible(character));
    m_marksInARow = isMark ? m_marksInARow + 1 : 0;
    if (m_marksInARow > MaxMarksInARow) return;

    if (character >= 0x80 && !paragraph.Clusters.empty()) {
        TextCluster& last = paragraph.Clusters.back();
        const std::span<const std::uint32_t> codes = paragraph.GetCodes(last);
        if (!last.IsTab && codes.size() <= MaxMarksInARow && ContinuesCluster(codes, character)) {
            hb_codepoint_t composed = 0;
            if (hb_unicode_compose(hb_unicode_funcs_get_default(), codes.back(), character, &composed)) {
                paragraph.Codes.back() = composed;
            } else {
                paragraph.Codes.push_back(character);
                ++last.EndCode;
            }
            return;
        }
    }
    while (m_styles.size() > 1 && m_styles[1].Start <= byte) m_styles = m_styles.subspan(1);
    TextCluster& cluster = paragraph.Clusters.emplace_back();
    cluster.Byte = byte;
    cluster.FirstCode = static_cast<std::uint32_t>(paragraph.Codes.size());
    cluster.EndCode = cluster.FirstCode + 1;
    cluster.Style = &m_styles.front();
    cluster.IsTab = character == '\t';
    paragraph.Codes.push_back(cluster.IsTab ? ' ' : character);
}

}  // namespace rostrum
