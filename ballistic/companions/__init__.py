"""The vehicle rules of other games. Each uses the core, and neither Ballistic's rules nor another game's."""
