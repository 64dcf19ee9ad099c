"""What can be read from tokens alone: brackets, conditionals, macros and declarations."""
