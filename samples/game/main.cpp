// A small, complete game on a Tiled map: clear the garden of monsters. WASD walks; a click or Space shoots; C shows the
// colliders; R starts again. Edit assets/garden.tmx in Tiled, or name a map of your own on the command line.
#include <iostream>

#include "Game.h"
using namespace game;

void Play(Window& window) {
    const std::filesystem::path assets = FindAssets("game");
    const std::vector<std::string>& arguments = window.GetOperands();
    const auto map = std::make_shared<const TileMap>(
        ReadTiledMap(arguments.empty() ? assets / "garden.tmx" : std::filesystem::path(arguments.front())));
    const Art art(ReadImage(assets / "sprites.png"));
    const Font font = Font::FromFamily("sans-serif", {.Bold = true});

    std::optional<Game> round(std::in_place, map, art);
    FixedStep clock(60);
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        if (input.WasPressed(Key::R) || input.WasPressed(PadButton::Start)) round.emplace(map, art);
        if (input.WasPressed(Key::C)) round->World.ShowColliders = !round->World.ShowColliders;

        clock.AddFrame(input, frame->DeltaSeconds);
        round->World.Update(clock);
        round->World.Draw(frame->GetCanvas());
        round->DrawStatus(frame->GetCanvas(), font);
    }
    std::cout << "Hearts: " << round->Hearts << ", monsters: " << round->Monsters << '\n';
}

int main(int argc, char** argv) {
    Window window("Garden", argc, argv, {.Background = colors::Black});
    try {
        Play(window);
    } catch (const Error& error) {
        std::cerr << "game: " << error.what() << '\n';
        return 1;
    }
}
