#pragma once

#include "MapView.h"

namespace rostrum::viewer {

/// The built-in world: islands as a tile map, under sprites and shapes whose places are a function of the time.
class WorldView final : public MapView {
public:
    WorldView() : MapView({}) {}

    void Load(const ReadOptions& options) override;
    [[nodiscard]] Viewport ChooseSize(const Framing& /*framing*/) const override { return {1280, 720}; }
    void Aim(const Framing& framing, const Viewport& viewport) override;
    void Draw(Canvas& canvas, const DrawStyle& style, double seconds) override;
    [[nodiscard]] double GetStillSeconds(double /*seconds*/) const override { return 0; }

private:
    void DrawBoats(Canvas& canvas, Filter filter, double seconds) const;
    void DrawSky(Canvas& canvas, Filter filter, double seconds) const;

    Texture m_sails;
    std::vector<Texture> m_boats;
    std::vector<Texture> m_balloons;
    std::vector<Texture> m_clouds;
};

}  // namespace rostrum::viewer
