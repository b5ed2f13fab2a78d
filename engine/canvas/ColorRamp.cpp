#include <rostrum/render/Paint.h>

#include <algorithm>

namespace rostrum {

ColorRamp::ColorRamp(std::span<const ColorStop> stops) : ColorRamp(colors::Transparent, colors::Transparent) {
    if (stops.empty() || !std::ranges::all_of(stops, MM::IsFinite, &ColorStop::Offset)) return;
    if (stops.size() == 1) {
        *this = {stops[0].Value, stops[0].Value};
        return;
    }
    std::shared_ptr<ColorStop[]> many;
    if (stops.size() > m_few.size()) many = std::make_shared<ColorStop[]>(stops.size());
    const std::span own(many ? many.get() : m_few.data(), stops.size());
    std::ranges::transform(stops, own.begin(),
                           [](ColorStop stop) { return ColorStop{std::clamp(stop.Offset, 0.0, 1.0), stop.Value}; });
    if (!std::ranges::is_sorted(own, {}, &ColorStop::Offset)) std::ranges::stable_sort(own, {}, &ColorStop::Offset);
    m_many = std::move(many);
    m_count = stops.size();
    m_opaque = std::ranges::all_of(stops, [](const ColorStop& stop) { return stop.Value.A == 255; });
}

}  // namespace rostrum
