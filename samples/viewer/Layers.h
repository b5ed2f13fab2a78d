#pragma once

#include <rostrum/tilemap/MapLayer.h>

#include <functional>
#include <map>
#include <span>

namespace rostrum::viewer {

/// A map's layers, with what the user chose to show or hide. The choices outlast a reload.
class Layers {
public:
    /// Takes on the layers of a newly read map, and repeats the choices on them.
    void Attach(std::span<MapLayer> layers);
    /// Repeats the choices that were made on the map that this one replaces.
    void TakeChoices(const Layers& older);

    [[nodiscard]] std::span<const MapLayer> GetAll() const { return m_layers; }
    /// How many groups a layer is inside.
    [[nodiscard]] int GetDepth(std::size_t layer) const;
    /// False also if a group hides it.
    [[nodiscard]] bool IsSeen(std::size_t layer) const;

    /// Showing a layer shows the groups that hold it, or it would stay unseen.
    void SetVisible(std::size_t layer, bool visible);
    /// The same for every layer of that name. Throws an Error if there is none.
    void SetVisible(std::string_view name, bool visible);

    /// Called with a layer that has been shown or hidden.
    std::function<void(const MapLayer&)> OnChoice;

private:
    /// A name, and how many earlier layers have it too. Unlike an index, it survives the adding of other layers.
    using Identity = std::pair<std::string, int>;

    std::span<MapLayer> m_layers;
    std::vector<Identity> m_identities;
    std::map<Identity, bool> m_choices;
};

}  // namespace rostrum::viewer
