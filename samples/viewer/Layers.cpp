#include "Layers.h"

#include <fmt/format.h>
#include <rostrum/core/Error.h>

namespace rostrum::viewer {

void Layers::Attach(std::span<MapLayer> layers) {
    m_layers = layers;
    m_identities.clear();
    std::map<std::string_view, int> counts;
    for (MapLayer& layer : m_layers) {
        const Identity& identity = m_identities.emplace_back(layer.Name, counts[layer.Name]++);
        if (const auto choice = m_choices.find(identity); choice != m_choices.end()) layer.Visible = choice->second;
    }
}

void Layers::TakeChoices(const Layers& older) {
    m_choices = older.m_choices;
    Attach(m_layers);
}

int Layers::GetDepth(std::size_t layer) const {
    const std::optional<int> group = m_layers[layer].Group;
    return group ? 1 + GetDepth(*group) : 0;
}

bool Layers::IsSeen(std::size_t layer) const {
    const std::optional<int> group = m_layers[layer].Group;
    return m_layers[layer].Visible && (!group || IsSeen(*group));
}

void Layers::SetVisible(std::size_t layer, bool visible) {
    m_layers[layer].Visible = m_choices[m_identities[layer]] = visible;
    if (OnChoice) OnChoice(m_layers[layer]);
    if (const std::optional<int> group = m_layers[layer].Group; group && visible) SetVisible(*group, true);
}

void Layers::SetVisible(std::string_view name, bool visible) {
    bool found = false;
    for (std::size_t i = 0; i < m_layers.size(); ++i) {
        if (m_layers[i].Name != name) continue;
        SetVisible(i, visible);
        found = true;
    }
    if (found) return;

    constexpr std::size_t mostNamed = 8;
    std::string names = m_layers.empty() ? "none" : "";
    for (std::size_t i = 0; i < std::min(m_layers.size(), mostNamed); ++i)
        names += fmt::format("{}\"{}\"", i > 0 ? ", " : "", m_layers[i].Name);
    throw Error(fmt::format("no layer is named \"{}\"; the map has {}{}", name, names,
                            m_layers.size() > mostNamed ? " and more, which rostrum info lists" : ""));
}

}  // namespace rostrum::viewer
