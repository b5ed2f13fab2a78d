#pragma once

#include <fmt/format.h>
#include <rostrum/image/ImageFile.h>

#include "support/Process.h"

namespace rostrum::test {

/// A map of 2 x 2 cells of 100 px: red, green over blue, yellow. Its other layers put white over the first cell, but
/// are hidden.
class QuadMap {
public:
    static constexpr Color Red{255, 0, 0}, Green{0, 255, 0}, Blue{0, 0, 255}, Yellow{255, 255, 0};

    QuadMap() {
        SaveSheet(Red);
        SaveTileset("");
        Save("1,2,3,4");
    }

    [[nodiscard]] std::string GetFile(const char* name = "quad.tmx") const { return m_folder.GetPath() / name; }
    std::string Write(const char* name, std::string_view bytes) const { return m_folder.Write(name, bytes); }

    void Save(std::string_view cells, std::string_view attributes = "", std::string_view layerAttributes = "") const {
        Write("quad.tmx",
              fmt::format(R"(<map orientation="orthogonal" width="2" height="2" tilewidth="100" tileheight="100" {}>
            <tileset firstgid="1" source="sheet.tsx"/>
            <layer name="Ground" width="2" height="2" {}><data encoding="csv">{}</data></layer>
            <group name="Weather" visible="0">
              <layer name="Snow" width="2" height="2" visible="0"><data encoding="csv">5,0,0,0</data></layer>
            </group>
            <objectgroup name="Zones"><object id="1" x="120" y="120" width="60" height="60"/></objectgroup>
            </map>)",
                          attributes, layerAttributes, cells));
    }

    void SaveTileset(std::string_view details) const {
        Write("sheet.tsx",
              fmt::format(
                  R"(<tileset name="Colours" tilewidth="100" tileheight="100"><image source="sheet.png"/>{}</tileset>)",
                  details));
    }

    /// land.world: this map, and far to its right an isle of one cell with an object on it.
    void SaveWorld() const {
        SaveIsle(3);
        Write("land.world", R"({"maps": [{"fileName": "quad.tmx", "x": 0, "y": 0, "width": 200, "height": 200},
                                         {"fileName": "isle.tmx", "x": 1000, "y": 100}], "type": "world"})");
    }

    void SaveIsle(int tile) const {
        Write("isle.tmx",
              fmt::format(R"(<map orientation="orthogonal" width="1" height="1" tilewidth="100" tileheight="100">
            <tileset firstgid="1" source="sheet.tsx"/><layer name="Ground"><data encoding="csv">{}</data></layer>
            <objectgroup><object name="Treasure" x="40" y="40" width="20" height="20">
              <properties><property name="gold" type="int" value="12"/></properties></object></objectgroup></map>)",
                          tile));
    }

    void SaveSheet(Color first) const {
        const Color tiles[] = {first, Green, Blue, Yellow, colors::White};
        Image sheet(500, 100);
        for (int y = 0; y < 100; ++y)
            for (int x = 0; x < 500; ++x) sheet.SetPixel(x, y, tiles[x / 100]);
        WritePng(sheet, GetFile("sheet.png"));
    }

private:
    ScratchFolder m_folder;
};

inline std::vector<std::string> ViewerCommand(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), VIEWER_PROGRAM);
    return arguments;
}

inline Outcome RunViewer(const std::vector<std::string>& arguments) { return Process(ViewerCommand(arguments)).Wait(); }

/// The picture out.png that the viewer writes, without complaint, when given these arguments.
inline Image GetPicture(const std::vector<std::string>& arguments) {
    Process process(ViewerCommand(arguments));
    const Outcome outcome = process.Wait();
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_EQ(outcome.Out + outcome.Err, "");
    return ReadImage(process.GetFolder() / "out.png");
}

inline Image RenderWith(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"render", "-o", "out.png"});
    return GetPicture(arguments);
}

}  // namespace rostrum::test
