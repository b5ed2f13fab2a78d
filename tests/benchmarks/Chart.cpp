// One row for each scene, with a bar for each number of threads, on a logarithmic axis.
#include <rostrum/rostrum.h>

#include <set>

#include "Report.h"
#include "core/Fail.h"

namespace rostrum::bench {
namespace {

constexpr int ChartWidth = 900;
constexpr int PlotLeft = 190, PlotRight = ChartWidth - 150, PlotTop = 84;
constexpr int BarHeight = 12, RowGap = 9;
constexpr Color Ink{36, 41, 47}, FaintInk{101, 109, 118}, GridInk{222, 226, 230};
constexpr std::array BarColors{colors::Blue, colors::Teal, colors::Purple, colors::Green};

class Chart {
public:
    explicit Chart(std::span<const Comparison> comparisons) : m_comparisons(comparisons) {
        for (const Comparison& comparison : comparisons) {
            m_threadCounts.insert(comparison.Threads);
            if (m_scenes.empty() || m_scenes.back() != comparison.Scene) m_scenes.push_back(comparison.Scene);
            const double octaves = std::log2(*comparison.GetRatio());
            m_firstOctave = std::min(m_firstOctave, static_cast<int>(std::floor(octaves)));
            m_lastOctave =
                std::max(m_lastOctave, static_cast<int>(std::ceil(std::max(octaves, std::log2(comparison.Target)))));
        }
    }

    Image Draw() {
        const Viewport screen{ChartWidth, GetRowTop(std::ssize(m_scenes)) + 30};
        m_canvas.Resize(screen, 2 * screen.Width, 2 * screen.Height);
        m_canvas.Clear(colors::White);
        m_canvas.SetScreenSpace();
        Write("How many times as fast as the fastest peer", {24, 28}, Ink, 19);
        DrawLegend();
        DrawAxis();
        for (std::ptrdiff_t row = 0; row < std::ssize(m_scenes); ++row)
            Write(m_scenes[row], {PlotLeft - 14, (GetRowTop(row) + GetRowTop(row + 1) - RowGap) / 2}, Ink, 13,
                  TextAlign::Right);
        for (const Comparison& comparison : m_comparisons) DrawBar(comparison);
        return Renderer().Render(m_canvas);
    }

private:
    [[nodiscard]] double GetX(double ratio) const {
        return MM::Lerp<double>(PlotLeft, PlotRight,
                                (std::log2(ratio) - m_firstOctave) / (m_lastOctave - m_firstOctave));
    }
    [[nodiscard]] int GetRowTop(std::ptrdiff_t row) const {
        return static_cast<int>(PlotTop + row * (std::ssize(m_threadCounts) * BarHeight + RowGap));
    }

    void Write(std::string_view text, Vector2D position, Color color, double size, TextAlign align = TextAlign::Left) {
        m_font.Draw(m_canvas, text, position, color, {.Size = size, .Align = align, .Anchor = TextAnchor::Middle});
    }

    void DrawLegend() {
        Vector2D position{24, 57};
        for (std::size_t series = 0; const int threads : m_threadCounts) {
            m_canvas.FillRect(Rect::FromCentre(position + Vector2D{6, 0}, {12, 12}),
                              BarColors[series++ % BarColors.size()]);
            Write(fmt::format("{} thread{}", threads, threads == 1 ? "" : "s"), position + Vector2D{18, 0}, FaintInk,
                  13);
            position.X += 110;
        }
        m_canvas.FillRect(Rect::FromCentre(position, {2, 14}), Ink);
        Write("target", position + Vector2D{8, 0}, FaintInk, 13);
    }

    void DrawAxis() {
        const int bottom = GetRowTop(std::ssize(m_scenes));
        for (int octave = m_firstOctave; octave <= m_lastOctave; ++octave) {
            const double ratio = std::exp2(octave), x = std::round(GetX(ratio));
            m_canvas.DrawLine({x, PlotTop - RowGap}, {x, bottom}, 1, octave == 0 ? FaintInk : GridInk);
            Write(fmt::format("{:g}×", ratio), {x, bottom + 12}, FaintInk, 12, TextAlign::Centre);
        }
    }

    void DrawBar(const Comparison& comparison) {
        const auto series = std::distance(m_threadCounts.begin(), m_threadCounts.find(comparison.Threads));
        const auto top =
            GetRowTop(std::ranges::find(m_scenes, comparison.Scene) - m_scenes.begin()) + series * BarHeight;
        const double ratio = *comparison.GetRatio();
        m_canvas.FillRect(Rect::FromCorners({GetX(1), top}, {GetX(ratio), top + BarHeight - 1}),
                          BarColors[series % BarColors.size()]);
        if (comparison.Target > 0) {
            const double x = GetX(comparison.Target);
            m_canvas.DrawLine({x, top}, {x, top + BarHeight}, 2, Ink);
        }
        Write(fmt::format("{:.1f}× {}", ratio, comparison.Peers[0].Renderer),
              {GetX(std::max({ratio, comparison.Target, 1.0})) + 6, top + BarHeight / 2},
              ratio < comparison.Target ? colors::Red : FaintInk, 10.5);
    }

    std::span<const Comparison> m_comparisons;
    std::vector<std::string> m_scenes;
    std::set<int> m_threadCounts;
    int m_firstOctave = 0;
    int m_lastOctave = 1;
    Font m_font;
    Canvas m_canvas{{1, 1}};
};

}  // namespace

void WriteChart(std::span<const Comparison> comparisons, const std::filesystem::path& file) {
    if (comparisons.empty())
        Fail("{}: there is nothing to chart; a scene needs times for Rostrum and a peer", file.string());
    WritePng(Chart(comparisons).Draw(), file);
}

}  // namespace rostrum::bench
