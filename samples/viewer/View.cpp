#include "View.h"

#include "ImageView.h"
#include "MapView.h"
#include "ModelView.h"
#include "Text.h"
#include "world/WorldView.h"

namespace rostrum::viewer {

std::unique_ptr<View> MakeView(const std::filesystem::path& file) {
    if (file.empty()) return std::make_unique<WorldView>();
    const std::string extension = GetLowerCaseExtension(file);
    if (extension == ".obj") return std::make_unique<ModelView>(file);
    // Tilesets and templates go to the map reader too, since it can say what they are.
    for (const char* tiled : {".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".tx", ".tj"})
        if (extension == tiled) return std::make_unique<MapView>(file);
    return std::make_unique<ImageView>(file);
}

void LoadView(View& view, const Options& options, std::vector<std::filesystem::path>& outFiles) {
    std::vector<std::string> warnings;
    const ReadOptions reading{.Warnings = &warnings,
                              .Files = &outFiles,
                              .Threads = options.GetThreads(),
                              .ShownLayers = options.ShownLayers,
                              .HiddenLayers = options.HiddenLayers};
    if (options.Action == Command::Info)
        view.LoadDescription(reading);
    else
        view.Load(reading);
    for (const std::string& warning : warnings) Complain("warning: " + warning);
}

void ApplyLayerOptions(View& view, const Options& options) {
    if (options.ShownLayers.empty() && options.HiddenLayers.empty()) return;
    Layers* layers = view.GetLayers();
    if (layers == nullptr) throw Error(fmt::format("{}: only a map has layers to show or hide", ToText(options.File)));
    for (const std::string& name : options.ShownLayers) layers->SetVisible(name, true);
    for (const std::string& name : options.HiddenLayers) layers->SetVisible(name, false);
}

}  // namespace rostrum::viewer
