#include "world/Scenery.h"

#include <algorithm>

#include "world/Art.h"
#include "world/Geography.h"
#include "world/Noise.h"

namespace rostrum::viewer {
namespace {

using namespace geography;

/// Some pictures of one kind of thing, as a run of tile numbers.
struct Kind {
    int First = 0;
    int Count = 0;
};

class SceneryMaker {
public:
    template <class Make>
    Kind AddKind(int count, const Make& make) {
        const Kind kind{static_cast<int>(m_tileset.Details.size()), count};
        for (int i = 0; i < count; ++i)
            m_tileset.Details[kind.First + i].Picture = std::make_shared<const Image>(make(i));
        return kind;
    }

    /// Stands one on the ground at `point`. `choice`, from 0 up to 1, picks the picture.
    void Place(Kind kind, Vector2D point, double choice = 0) {
        const int number = kind.First + static_cast<int>(choice * kind.Count);
        const Image& picture = *m_tileset.Details[number].Picture;
        const double rise = GetPeak(point) > 0 ? PeakRise : (GetHill(point) > 0 ? HillRise : 0);
        const Vector2D foot = ToWorld(point) + Vector2D{0, rise};
        m_objects.push_back({.Shape = ObjectShape::Tile,
                             .Position = {std::round(foot.X - picture.GetWidth() / 2.0), std::round(foot.Y)},
                             .Size = {picture.GetWidth(), picture.GetHeight()},
                             .Tile = static_cast<TileId>(number)});
    }

    void Finish(TileMap& map) {
        const TileId first = map.AddTileset(std::move(m_tileset));
        for (MapObject& object : m_objects) object.Tile += first;
        map.AddLayer({.Name = "Scenery", .Kind = LayerKind::Objects, .Objects = std::move(m_objects)});
    }

private:
    Tileset m_tileset{.Name = "Scenery"};
    std::vector<MapObject> m_objects;
};

/// Whether a tree here would keep off the roads, the fields, the buildings and the cliffs.
bool IsFree(Vector2D point) {
    const auto isBeside = [&](Vector2D building) { return Distance(point + Vector2D{0, 0.2}, building) < 1.45; };
    const auto isCliff = [](double depth) { return depth > -0.8 && depth < 0.25; };
    return std::max(GetRoad(point), GetLake(point + Vector2D{0, 0.5})) < -0.4 &&
           std::max(GetWheat(point), GetLavender(point)) < -0.6 && !isCliff(GetHill(point)) &&
           !isCliff(GetPeak(point)) && std::ranges::none_of(Houses, isBeside) &&
           std::ranges::none_of(Windmills, isBeside) && !isBeside(Lighthouse);
}

void AddBuildings(SceneryMaker& maker) {
    constexpr std::uint32_t roofs[] = {0xdd5b45, 0xe8863f, 0xdd5b45, 0x4b86c2, 0xc9484f, 0xe8863f, 0x3fa39b};
    int count = 0;
    for (const Vector2D house : Houses) {
        const Image picture = art::MakeHouse(Color::FromHex(roofs[count % std::size(roofs)]), count % 3 == 1);
        maker.Place(maker.AddKind(1, [&](int) { return art::AddShadow(picture); }), house);
        ++count;
    }
    const Kind windmill = maker.AddKind(1, [](int) { return art::AddShadow(art::MakeWindmill()); });
    for (const Vector2D point : Windmills) maker.Place(windmill, point);
    maker.Place(maker.AddKind(1, [](int) { return art::AddShadow(art::MakeLighthouse()); }), Lighthouse);
    maker.Place(maker.AddKind(1, [](int) { return art::MakePier(); }), Pier - Vector2D{0, 3});
}

void AddNature(SceneryMaker& maker) {
    const auto addTrees = [&](std::initializer_list<std::uint32_t> leaves) {
        return maker.AddKind(static_cast<int>(leaves.size()), [&](int i) {
            return art::AddShadow(art::MakeTree(Color::FromHex(leaves.begin()[i]), i));
        });
    };
    const Kind green = addTrees({0x4fa847, 0x5cb447, 0x429c4e, 0x6dba45});
    const Kind autumn = addTrees({0xf0a13a, 0xe87a3a, 0xe9bd3f, 0x6dba45});
    const Kind blossom = addTrees({0xf7a8c4, 0xf9bdd0, 0x5cb447});
    const Kind pine = maker.AddKind(6, [](int i) { return art::AddShadow(art::MakePine(i)); });
    const Kind rock = maker.AddKind(4, [](int i) { return art::AddShadow(art::MakeRock(i)); });
    const Kind sheep = maker.AddKind(1, [](int) { return art::AddShadow(art::MakeSheep()); });

    // One try in each cell, at a random place in it.
    for (int y = -Rows / 2; y < Rows / 2; ++y) {
        for (int x = -Columns / 2; x < Columns / 2; ++x) {
            const Vector2D point{x + 0.7 * Hash(x, y, 20), y + 0.7 * Hash(x, y, 21)};
            const double land = GetLand(point), luck = Hash(x, y, 22), choice = Hash(x, y, 23);
            if (land < -0.8 || !IsFree(point)) continue;
            if (GetGrass(point) < 0.25) {
                if (land < 0.4 && luck < (Distance(point, Lighthouse) < 5 ? 0.35 : 0.05))
                    maker.Place(rock, point, choice);
            } else if (GetHill(point) > 0) {
                if (luck < 0.7) maker.Place(pine, point, choice);
            } else if (GetWoods(point) > 0) {
                if (luck < 0.85) maker.Place(Noise(point / 3, 24) > -0.1 ? autumn : green, point, choice);
            } else if (luck < 0.24 && point.X < 13) {
                maker.Place(blossom, point, choice);
            } else if (luck > 0.78 && point.X > 6) {
                maker.Place(sheep, point);
            }
        }
    }
}

}  // namespace

void AddScenery(TileMap& map) {
    SceneryMaker maker;
    AddBuildings(maker);
    AddNature(maker);
    maker.Finish(map);
}

}  // namespace rostrum::viewer
