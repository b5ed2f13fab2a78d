#include <rostrum/render/Paint.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace rostrum {
namespace {

/// A hard step is misplaced by at most half an entry: half a pixel, in a gradient that spans a wide screen.
constexpr int RampEntries = 2048;

Pixel MixPixels(Pixel from, Pixel to, double t) {
    const auto weight = static_cast<std::uint32_t>(std::lrint(t * 65536));
    Pixel mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= ((from >> shift & 255) * (65536 - weight) + (to >> shift & 255) * weight + 32768) >> 16 << shift;
    return mixed;
}

Image Tabulate(std::span<const ColorStop> stops) {
    Image table(RampEntries, 1);
    const std::span<Pixel> entries = table.GetPixels();
    auto next = stops.begin();
    for (int i = 0; i < RampEntries; ++i) {
        const double offset = (i + 0.5) / RampEntries;
        while (next != stops.end() && next->Offset <= offset) ++next;
        const ColorStop& before = next == stops.begin() ? *next : next[-1];
        const ColorStop& after = next == stops.end() ? before : *next;
        const double t = &before == &after ? 0 : (offset - before.Offset) / (after.Offset - before.Offset);
        entries[i] = MixPixels(before.Value.ToPixel(), after.Value.ToPixel(), t);
    }
    // The ends also stand for all that lies beyond them.
    entries.front() = stops.front().Value.ToPixel();
    entries.back() = stops.back().Value.ToPixel();
    return table;
}

}  // namespace

ColorRamp::ColorRamp(std::span<const ColorStop> stops) : ColorRamp(colors::Transparent, colors::Transparent) {
    if (stops.empty() || !std::ranges::all_of(stops, MM::IsFinite, &ColorStop::Offset)) return;
    m_opaque = std::ranges::all_of(stops, [](const ColorStop& stop) { return stop.Value.A == 255; });
    m_start = stops.front().Value;
    m_end = stops.back().Value;
    if (stops.size() == 1 || (stops.size() == 2 && stops.front().Offset == 0 && stops.back().Offset == 1)) return;

    std::vector<ColorStop> sorted(stops.begin(), stops.end());
    for (ColorStop& stop : sorted) stop.Offset = std::clamp(stop.Offset, 0.0, 1.0);
    std::ranges::stable_sort(sorted, {}, &ColorStop::Offset);
    m_start = sorted.front().Value;
    m_end = sorted.back().Value;
    m_table = Texture(Tabulate(sorted), {.Mips = false});
}

}  // namespace rostrum
