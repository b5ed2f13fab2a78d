// A label's answers about indices and places. A caret always stands at one edge of one cluster.
#include <rostrum/text/Label.h>

#include "core/Fail.h"
#include "text/LabelData.h"

namespace rostrum {
namespace {

/// A place where a caret can stand.
struct CaretStop {
    TextPosition Position;
    double X = 0;
};

class TextNavigator {
public:
    explicit TextNavigator(const LabelData& label) : m_label(label), m_clusters(label.Clusters) {}

    /// The cluster that holds a byte, or their count for the end of the text.
    [[nodiscard]] std::size_t FindCluster(std::size_t byte) const {
        if (byte >= m_label.Lines.back().End) return m_clusters.size();
        const auto getStart = [](const PlacedCluster& cluster) -> std::size_t { return cluster.Start; };
        return std::ranges::upper_bound(m_clusters, byte, {}, getStart) - m_clusters.begin() - 1;
    }
    [[nodiscard]] std::size_t GetStart(std::size_t cluster) const {
        return cluster < m_clusters.size() ? m_clusters[cluster].Start : m_label.Lines.back().End;
    }
    /// The cluster after the line's last, which is its line end if it has one.
    [[nodiscard]] std::size_t GetEndCluster(std::size_t line) const {
        return line + 1 < m_label.Lines.size() ? m_label.Lines[line + 1].FirstCluster : m_clusters.size();
    }

    /// The cluster at whose edge the caret stands, and whether at its end. None on an empty last line.
    [[nodiscard]] std::optional<std::pair<std::size_t, bool>> FindEdge(TextPosition position) const {
        const std::size_t next = FindCluster(position.Index);
        const bool hasPrevious = next > 0 && !Is(next - 1, CharacterClass::LineEnd);
        const bool hasNext = next < m_clusters.size();
        // At the end of a paragraph it stays by the text that was just typed.
        if (hasPrevious && (position.Upstream || !hasNext || Is(next, CharacterClass::LineEnd)))
            return {{next - 1, true}};
        if (hasNext) return {{next, false}};
        return std::nullopt;
    }

    [[nodiscard]] std::size_t FindLine(TextPosition position) const {
        const auto edge = FindEdge(position);
        if (!edge) return m_label.Lines.size() - 1;
        const auto after = std::ranges::upper_bound(m_label.Lines, edge->first, {}, &PlacedLine::FirstCluster);
        return after - m_label.Lines.begin() - 1;
    }

    [[nodiscard]] double GetX(TextPosition position) const {
        const auto edge = FindEdge(position);
        return m_label.Lines[FindLine(position)].Left + (edge ? GetEdge(edge->first, edge->second) : 0);
    }

    [[nodiscard]] TextPosition FindNearest(std::size_t line, double x) const {
        // The cluster that holds the point decides, since where the direction changes two carets share one place.
        TextPosition nearest = m_label.Lines[line].Start;
        double least = MM::Infinity;
        x = std::min(std::max(x - m_label.Lines[line].Left, -1e9 * GetExtent(line)), 1e9 * GetExtent(line));
        for (std::size_t i = m_label.Lines[line].FirstCluster; i < GetEndCluster(line); ++i) {
            const PlacedCluster& cluster = m_clusters[i];
            const double distance = std::max(cluster.Left - x, x - cluster.Right);
            if (!(distance < least) || !(cluster.Left < cluster.Right)) continue;
            least = distance;
            nearest = GetPosition(i, (x > (cluster.Left + cluster.Right) / 2) != cluster.RightToLeft);
        }
        return nearest;
    }

    /// Steps over the next cluster on the screen. `way` is 1 for the right and -1 for the left.
    [[nodiscard]] TextPosition StepSideways(TextPosition from, int way) const {
        const std::size_t line = FindLine(from);
        const auto edge = FindEdge(from);
        const double x = edge ? GetEdge(edge->first, edge->second) : 0;
        std::optional<CaretStop> nearest;
        for (std::size_t i = m_label.Lines[line].FirstCluster; i < GetEndCluster(line); ++i) {
            const bool atEnd = (way > 0) != m_clusters[i].RightToLeft;
            const double beyond = way * GetEdge(i, atEnd);
            if (m_clusters[i].Left < m_clusters[i].Right && beyond > way * x && (!nearest || beyond < nearest->X))
                nearest = {GetPosition(i, atEnd), beyond};
        }
        if (nearest) return nearest->Position;

        const bool onwards = (way > 0) != m_label.Lines[line].RightToLeft;
        if (onwards ? line + 1 == m_label.Lines.size() : line == 0)
            return {GetStart(FindCluster(from.Index)), from.Upstream};
        const std::size_t other = onwards ? line + 1 : line - 1;
        return FindNearest(other, onwards != m_label.Lines[other].RightToLeft ? -MM::Infinity : MM::Infinity);
    }

    /// The position at one edge of a cluster. It is upstream only where that makes a difference.
    [[nodiscard]] TextPosition GetPosition(std::size_t cluster, bool atEnd) const {
        if (!atEnd) return GetStart(cluster);
        const TextPosition plain = GetStart(cluster + 1), upstream{plain.Index, true};
        return FindLine(plain) == FindLine(upstream) && GetX(plain) == GetX(upstream) ? plain : upstream;
    }

    [[nodiscard]] bool Is(std::size_t cluster, CharacterClass kind) const { return m_clusters[cluster].Class == kind; }

private:
    [[nodiscard]] double GetEdge(std::size_t cluster, bool atEnd) const {
        return atEnd != m_clusters[cluster].RightToLeft ? m_clusters[cluster].Right : m_clusters[cluster].Left;
    }
    [[nodiscard]] double GetExtent(std::size_t line) const {
        return m_label.Lines[line].Width + m_label.Lines[line].Top - m_label.Lines[line].Bottom;
    }

    const LabelData& m_label;
    std::span<const PlacedCluster> m_clusters;
};

/// Lines may be set closer or further apart than their height. Each has the room down to the next one's top.
double GetLineFloor(std::span<const PlacedLine> lines, std::size_t line) {
    return line + 1 < lines.size() ? lines[line + 1].Top : lines[line].Bottom;
}

}  // namespace

int Label::GetLineCount() const { return static_cast<int>(GetData().Lines.size()); }

TextLine Label::GetLine(int line) const {
    if (line < 0 || line >= GetLineCount())
        Fail("there is no line {} in a label of {} lines; count them from 0", line, GetLineCount());
    const PlacedLine& placed = m_data->Lines[line];
    return {{placed.Start, placed.End},
            {{placed.Left, placed.Bottom}, {placed.Left + placed.Width, placed.Top}},
            placed.Baseline,
            placed.RightToLeft};
}

int Label::GetLineAt(TextPosition position) const {
    return GetLineCount() == 0 ? 0 : static_cast<int>(TextNavigator(*m_data).FindLine(position));
}

Rect Label::GetCaret(TextPosition position) const {
    if (GetLineCount() == 0) return {};
    const PlacedLine& line = m_data->Lines[GetLineAt(position)];
    const double x = TextNavigator(*m_data).GetX(position);
    return {{x, line.Bottom}, {x, line.Top}};
}

TextPosition Label::GetPositionAt(Vector2D point) const {
    if (GetLineCount() == 0) return {};
    const std::span<const PlacedLine> lines = m_data->Lines;
    std::size_t line = 0;
    while (line + 1 < lines.size() && point.Y < (lines[line].Bottom + lines[line + 1].Top) / 2) ++line;
    return TextNavigator(*m_data).FindNearest(line, point.X);
}

std::vector<Rect> Label::GetSelection(TextRange range) const {
    if (GetLineCount() == 0) return {};
    const TextNavigator navigator(*m_data);
    const std::span<const PlacedLine> lines = m_data->Lines;
    const std::size_t first = navigator.FindCluster(std::min(range.Start, range.End));
    const std::size_t end = navigator.FindCluster(std::max(range.Start, range.End));
    std::vector<Rect> boxes;
    std::vector<std::pair<double, double>> pieces;
    for (std::size_t i = first, line = navigator.FindLine(navigator.GetStart(first)); i < end; ++line) {
        pieces.clear();
        for (; i < std::min(end, navigator.GetEndCluster(line)); ++i) {
            const PlacedCluster& cluster = m_data->Clusters[i];
            auto& [left, right] = pieces.emplace_back(cluster.Left, cluster.Right);
            // A line end is about as wide as a space, so that an empty line can be seen to be selected.
            if (cluster.Class != CharacterClass::LineEnd) continue;
            const double width = (lines[line].Top - lines[line].Bottom) / 4;
            (cluster.RightToLeft ? left : right) += cluster.RightToLeft ? -width : width;
        }
        std::ranges::sort(pieces);
        const std::size_t firstBox = boxes.size();
        for (const auto& [left, right] : pieces) {
            const Rect box = Rect::FromCorners({lines[line].Left + left, GetLineFloor(lines, line)},
                                               {lines[line].Left + right, lines[line].Top});
            if (boxes.size() > firstBox && box.Min.X <= boxes.back().Max.X)
                boxes.back() = boxes.back().Including(box);
            else if (left < right)
                boxes.push_back(box);
        }
    }
    return boxes;
}

TextRange Label::GetWordAt(TextPosition position) const {
    if (GetLineCount() == 0) return {};
    const TextNavigator navigator(*m_data);
    const auto edge = navigator.FindEdge(position);
    if (!edge || navigator.Is(edge->first, CharacterClass::LineEnd)) {
        const std::size_t start = m_data->Lines[navigator.FindLine(position)].Start;
        return {start, start};
    }
    // A click on the far half of a word's last letter gives the place after the word.
    std::size_t first = edge->first;
    const bool followsWord = !edge->second && first > 0 && navigator.Is(first - 1, CharacterClass::Word);
    if (followsWord) --first;
    const CharacterClass kind = m_data->Clusters[first].Class;
    std::size_t end = first;
    while (first > 0 && navigator.Is(first - 1, kind)) --first;
    while (end < m_data->Clusters.size() && navigator.Is(end, kind)) ++end;
    return {navigator.GetStart(first), navigator.GetStart(end)};
}

TextPosition Label::Move(TextPosition from, CaretMove move) const {
    if (GetLineCount() == 0) return {};
    const TextNavigator navigator(*m_data);
    const std::size_t line = navigator.FindLine(from), count = m_data->Clusters.size();
    std::size_t cluster = navigator.FindCluster(from.Index);
    switch (move) {
        case CaretMove::Previous: {
            const bool isInside = cluster < count && navigator.GetStart(cluster) < from.Index;
            return navigator.GetStart(isInside || cluster == 0 ? cluster : cluster - 1);
        }
        case CaretMove::Next: return navigator.GetStart(cluster + 1);
        case CaretMove::Left: return navigator.StepSideways(from, -1);
        case CaretMove::Right: return navigator.StepSideways(from, 1);
        case CaretMove::Up: return line > 0 ? navigator.FindNearest(line - 1, navigator.GetX(from)) : 0;
        case CaretMove::Down:
            if (line + 1 == m_data->Lines.size()) return navigator.GetStart(count);
            return navigator.FindNearest(line + 1, navigator.GetX(from));
        case CaretMove::PreviousWord:
            while (cluster > 0 && !navigator.Is(cluster - 1, CharacterClass::Word)) --cluster;
            while (cluster > 0 && navigator.Is(cluster - 1, CharacterClass::Word)) --cluster;
            return navigator.GetStart(cluster);
        case CaretMove::NextWord:
            while (cluster < count && !navigator.Is(cluster, CharacterClass::Word)) ++cluster;
            while (cluster < count && navigator.Is(cluster, CharacterClass::Word)) ++cluster;
            return cluster > 0 ? navigator.GetPosition(cluster - 1, true) : 0;
        case CaretMove::LineStart: return m_data->Lines[line].Start;
        case CaretMove::LineEnd: break;
    }
    const TextPosition end = m_data->Lines[line].End;
    return navigator.FindLine(end) == line ? end : TextPosition(end.Index, true);
}

}  // namespace rostrum
