#include "Opening.h"

#include <rostrum/tilemap/TileWorld.h>

#include "Folder.h"
#include "Layers.h"
#include "Text.h"
#include "TiledView.h"

namespace rostrum::viewer {

Opening OpenFile(const Options& options) {
    Opening opening{.File = options.File, .Began = std::filesystem::file_time_type::clock::now()};
    const ReadOptions reading{.Warnings = &opening.Warnings,
                              .Files = &opening.Files,
                              .Threads = options.GetThreads(),
                              .ShownLayers = options.ShownLayers,
                              .HiddenLayers = options.HiddenLayers,
                              .KeepGoing = options.KeepGoing || options.Action == Command::View,
                              .Faults = &opening.Faults};
    std::unique_ptr<View> view;
    try {
        if (std::error_code missing; is_directory(opening.File, missing)) opening.File = ChooseFileIn(opening.File);
        view = MakeView(opening.File);
        if (options.Action == Command::Info) {
            view->LoadDescription(reading);
        } else {
            view->Load(reading);
        }
        if (const TileWorld* world = view->GetWorld())
            for (const WorldMap& map : world->GetMaps()) opening.Files.push_back(map.File);
        opening.Shown = std::move(view);
    } catch (const Error& error) {
        opening.Failure = error.what();
        const auto isFile = [](const std::filesystem::path& file) {
            std::error_code missing;
            return !is_directory(file, missing);  // a world's patterns add its folder
        };
        const bool namesOtherFiles = std::ranges::count_if(opening.Files, isFile) > 1 ||
                                     opening.Failure.find(" is missing") != std::string::npos;
        opening.IsPartMissing =
            !reading.KeepGoing && namesOtherFiles && dynamic_cast<TiledView*>(view.get()) != nullptr;
    }
    return opening;
}

void ApplyLayerOptions(View& view, const Options& options) {
    if (options.ShownLayers.empty() && options.HiddenLayers.empty()) return;
    Layers* layers = view.GetLayers();
    if (layers == nullptr) throw Error(fmt::format("{}: only a map has layers to show or hide", ToText(options.File)));
    // A world was told when it was read, and a map of it that has not been read may have any layer.
    if (const TileWorld* world = view.GetWorld(); world != nullptr && !world->IsSurveyed()) return;
    for (const std::string& name : options.ShownLayers) layers->SetVisible(name, true);
    for (const std::string& name : options.HiddenLayers) layers->SetVisible(name, false);
}

}  // namespace rostrum::viewer
