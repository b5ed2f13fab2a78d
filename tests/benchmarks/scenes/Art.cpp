#include <rostrum/image/ImageFile.h>

#include <cstdlib>
#include <set>

#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

/// `depth(p)` is how far inside the shape p lies, in texels, with p measured from the centre.
template <class Depth>
std::vector<Picture> CutOut(int count, int side, const Depth& depth) {
    std::vector<Picture> pictures;
    for (int i = 0; i < count; ++i) {
        Image image = MakeTerrain(side, side, Color::FromHsv(22.5 * i, 0.7, 1));
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) {
                const Vector2D fromCentre = Vector2D{x + 0.5, y + 0.5} - Vector2D{side, side} / 2;
                image.SetPixel(x, y, image.GetPixel(x, y).Faded(depth(fromCentre) + 0.5));
            }
        pictures.push_back(std::make_shared<Image>(std::move(image)));
    }
    return pictures;
}

}  // namespace

std::filesystem::path FindData(const std::filesystem::path& name) {
    const char* folder = std::getenv("ROSTRUM_DATA");
    if (folder == nullptr || !std::filesystem::exists(folder / name))
        throw Unavailable{"set ROSTRUM_DATA to a folder that holds " + name.string()};
    return folder / name;
}

Image MakeTerrain(int width, int height, Color color) {
    Image image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            const int fine = ((x ^ y) & 15) * 4;
            const int coarse = ((x >> 5 ^ y >> 5) & 7) * 8;
            const auto light = static_cast<std::uint8_t>(255 - fine - coarse);
            image.SetPixel(x, y, color * Color{light, light, light});
        }
    return image;
}

std::vector<Picture> MakeDiscs(int count, int side, double hole) {
    const double radius = side / 2.0 - 1;
    return CutOut(count, side, [&](Vector2D point) {
        const double distance = point.Length();
        return hole > 0 ? std::min(radius - distance, distance - hole * radius) : radius - distance;
    });
}

std::vector<Picture> MakeSticks(int count, int side) {
    return CutOut(count, side, [&](Vector2D point) {
        return std::min(3 - std::abs(point.X - 0.6 * point.Y), side / 2.0 - 1 - std::abs(point.Y));
    });
}

std::vector<Picture> ReadStickerArt() {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(FindData("maps/sticker-knight")))
        if (entry.path().extension() == ".png" && entry.path().stem() != "expected") files.insert(entry.path());
    std::vector<Picture> pictures;
    pictures.reserve(files.size());
    for (const auto& file : files) pictures.push_back(std::make_shared<Image>(ReadImage(file)));
    return pictures;
}

}  // namespace rostrum::bench
