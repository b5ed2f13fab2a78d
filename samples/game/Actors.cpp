#include "Actors.h"

namespace game {
namespace {

constexpr LayerMask StopsWalkers = LayerBit(Walls) | LayerBit(Water);

/// Near a sprite's feet, so that sorting by Y puts whoever stands nearer in front.
constexpr Vector2D Feet{0.5, 0.75};

void AddBurst(Game& game, Vector2D position) {
    const GameObject burst = game.World.Create(position, Effects);
    burst.OnUpdate(
        [&sprite = burst.Add<SpriteAnimator>(game.Pictures.Burst, Feet)](GameObject self, const Input&, double) {
            if (sprite.IsFinished()) self.Destroy();
        });
}

/// What the player and the monsters share: a body that walks, slides along walls and can be knocked back.
class Creature : public Script {
public:
    explicit Creature(Game& game) : State(game) {}

protected:
    void Walk(Vector2D velocity, LayerMask obstacles, double deltaSeconds) {
        GetOwner().Find<Collider>()->Move((velocity + Knock) * deltaSeconds, obstacles, {.SteepestFloor = 0});
        Knock *= std::exp(-10 * deltaSeconds);
        if (velocity.X != 0) GetSprite().SetMirrored(velocity.X < 0);
    }
    [[nodiscard]] SpriteAnimator& GetSprite() const { return *GetOwner().Find<SpriteAnimator>(); }

    Game& State;
    Vector2D Knock;  ///< A velocity that dies away.
};

struct Breed {
    double Speed;
    int Health;
    LayerMask Obstacles;
};

class Monster : public Creature {
public:
    Monster(Game& game, const Breed& breed) : Creature(game), m_breed(breed) { ++game.Monsters; }

    void Update(const Input& /*input*/, double deltaSeconds) override {
        const Vector2D toHero = State.Hero ? State.Hero.GetPosition() - GetOwner().GetPosition() : Vector2D{};
        m_awake = m_awake || toHero.Length() < 110;
        if (m_awake) Walk(m_breed.Speed * toHero.Normalized(), m_breed.Obstacles, deltaSeconds);
        // Monsters jostle each other, or they would all end up on one spot.
        for (const Contact& contact : GetOwner().Find<Collider>()->FindContacts(LayerBit(Actors)))
            if (contact.Other != State.Hero) Knock += 4 * contact.Push;
    }

    void TakeHit(Vector2D direction) {
        m_awake = true;
        Knock = 160 * direction;
        if (--m_breed.Health > 0) return;
        --State.Monsters;
        State.View.Shake.Add(0.5);
        GetOwner().Destroy();
    }

private:
    Breed m_breed;
    bool m_awake = false;
};

class Missile : public Script {
public:
    Missile(Game& game, Vector2D direction) : m_game(game), m_direction(direction) {}

    void Update(const Input& /*input*/, double deltaSeconds) override {
        const GameObject self = GetOwner();
        m_secondsLeft -= deltaSeconds;
        if (self.Find<Collider>()->Move(220 * deltaSeconds * m_direction, LayerBit(Walls)).First) m_secondsLeft = 0;
        for (const Contact& contact : self.Find<Collider>()->FindContacts(LayerBit(Actors))) {
            if (contact.Other == m_game.Hero) continue;
            if (auto* monster = contact.Other.Find<Monster>()) monster->TakeHit(m_direction);
            m_secondsLeft = 0;
            break;
        }
        if (m_secondsLeft > 0) return;
        AddBurst(m_game, self.GetPosition());
        self.Destroy();
    }

private:
    Game& m_game;
    Vector2D m_direction;
    double m_secondsLeft = 0.8;
};

class Player : public Creature {
public:
    using Creature::Creature;

    void Update(const Input& input, double deltaSeconds) override {
        const Vector2D direction = input.GetDirection();
        if (direction != Vector2D{}) m_facing = direction.Normalized();
        Walk(80 * direction, StopsWalkers, deltaSeconds);
        GetSprite().Play(direction == Vector2D{} ? State.Pictures.Standing : State.Pictures.Walking);

        const auto wants = [&](Button button) { return input.IsHeld(button) || input.WasPressed(button); };
        if (wants(MouseButton::Left)) Shoot(State.View.ScreenToWorld(input.GetPointer()) - GetOwner().GetPosition());
        if (wants(Key::Space) || wants(PadButton::A)) Shoot(m_facing);
        Shoot(input.GetStick(PadSide::Right));
    }

    // Late, so that every monster has moved.
    void LateUpdate(const Input& /*input*/, double /*deltaSeconds*/) override {
        const double secondsSafe = m_safeUntil - GetScene().GetSeconds();
        GetSprite().Tint = std::fmod(secondsSafe, 0.2) > 0.1 ? colors::Red : colors::White;
        const auto bites = GetOwner().Find<Collider>()->FindContacts(LayerBit(Actors));
        if (secondsSafe > 0 || bites.empty()) return;

        Knock = 220 * bites.front().Push.Normalized();
        m_safeUntil = GetScene().GetSeconds() + 1;
        State.View.Shake.Add();
        if (--State.Hearts > 0) return;
        AddBurst(State, GetOwner().GetPosition());
        GetOwner().Destroy();
    }

private:
    void Shoot(Vector2D aim) {
        if (aim == Vector2D{} || GetScene().GetSeconds() < m_reloadedAt) return;
        m_reloadedAt = GetScene().GetSeconds() + 0.25;
        const GameObject missile = GetScene().Create(GetOwner().GetPosition(), Effects);
        missile.SetRotation(aim.Angle());
        missile.Add<Sprite>(State.Pictures.Missile);
        missile.Add<Collider>(3);
        missile.Add<Missile>(State, aim.Normalized());
    }

    Vector2D m_facing{1, 0};
    double m_reloadedAt = 0;
    double m_safeUntil = 0;
};

GameObject AddBody(Game& game, Vector2D position, const Animation& animation) {
    const GameObject body = game.World.Create(position, Actors);
    body.Add<SpriteAnimator>(animation, Feet).Seek(position.X / 50);  // so that they do not all move in step
    body.Add<Collider>(5);
    return body;
}

}  // namespace

void Spawn(Game& game, std::string_view kind, Vector2D position) {
    if (kind == "player" && !game.Hero) {
        game.Hero = AddBody(game, position, game.Pictures.Standing);
        game.Hero.Add<Player>(game);
    } else if (kind == "slime") {
        AddBody(game, position, game.Pictures.Slime).Add<Monster>(game, Breed{30, 3, StopsWalkers});
    } else if (kind == "bat") {
        AddBody(game, position, game.Pictures.Bat).Add<Monster>(game, Breed{58, 1, LayerBit(Walls)});
    } else if (kind == "tree") {
        const GameObject tree = game.World.Create(position, Actors);
        tree.Add<Sprite>(game.Pictures.Tree, Vector2D{0.5, 0.875});
        game.World.Create(position, Walls).Add<Collider>(4);
    }
}

}  // namespace game
