#pragma once

#include <rostrum/text/Font.h>
#include <rostrum/tilemap/TileMap.h>

#include "FlatView.h"
#include "Layers.h"

namespace rostrum::viewer {

class NameTags;

struct PlacedMap {
    std::filesystem::path File;
    Vector2D Origin;
    std::shared_ptr<const TileMap> Map;
    std::string Failure = {};  ///< Why it is null, if it is.
};

/// A map or an object that can be found by its name.
struct Landmark {
    std::string Name;
    std::string Where;  ///< Its layer or its map; empty for a map.
    Rect Bounds;
};

/// What a map and a world have in common: they can be inspected and searched, and have guides drawn over them.
class TiledView : public FlatView {
public:
    /// What lies at a world point. Adds the outlines of those things to `outMarks`.
    [[nodiscard]] Facts Inspect(Vector2D point, const MapPickOptions& options, Path& outMarks) const;
    /// The best few of those whose names hold `text`, in any case: whole names first, and then those that start so.
    [[nodiscard]] std::vector<Landmark> Search(std::string_view text, std::size_t most) const;
    /// A camera at the present angle that shows a landmark and what is round it.
    [[nodiscard]] Camera2D LookAt(const Landmark& landmark, const Viewport& viewport) const;

    [[nodiscard]] Layers* GetLayers() override { return &m_layers; }
    void TakeOver(View& older) override;
    void Draw(Canvas& canvas, const DrawStyle& style, double seconds) override;

protected:
    /// Takes a name, where it is, and its box.
    using LandmarkVisitor = std::function<void(std::string_view, std::string_view, const Rect&)>;

    virtual void DrawMaps(Canvas& canvas, const DrawStyle& style, const MapDrawOptions& options) = 0;
    /// Those that draw in `area`, from the bottom up. Without `mayRead`, only those that cost nothing to have.
    [[nodiscard]] virtual std::vector<PlacedMap> ListMaps(const Rect& area, bool mayRead) const = 0;
    virtual void VisitLandmarks(const LandmarkVisitor& visit) const = 0;
    virtual void DrawMapNames(NameTags& /*tags*/, const Rect& /*area*/) const {}

private:
    Layers m_layers;
    Font m_font;
};

}  // namespace rostrum::viewer
