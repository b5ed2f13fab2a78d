#include "View.h"

#include <rostrum/sprites/SpriteSheetFile.h>

#include "Facts.h"
#include "ImageView.h"
#include "MapView.h"
#include "ModelView.h"
#include "SheetView.h"
#include "Text.h"
#include "TiledWorldView.h"
#include "world/WorldView.h"

namespace rostrum::viewer {

std::unique_ptr<View> MakeView(const std::filesystem::path& file) {
    if (file.empty()) return std::make_unique<WorldView>();
    const std::string extension = GetLowerCaseExtension(file);
    if (extension == ".obj") return std::make_unique<ModelView>(file);
    if (extension == ".world") return std::make_unique<TiledWorldView>(file);
    if (extension == ".json" && IsSpriteSheet(file)) return std::make_unique<SheetView>(file);
    // Tilesets and templates go to the map reader too, since it can say what they are.
    for (const char* tiled : {".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".tx", ".tj"})
        if (extension == tiled) return std::make_unique<MapView>(file);
    return std::make_unique<ImageView>(file);
}

Facts View::GetFacts() const { return {{"description", Describe()}}; }

}  // namespace rostrum::viewer
