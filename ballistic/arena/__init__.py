"""Space, as a layer over a fight: where things are, what they can see and what they meet. It holds no dice rule."""
