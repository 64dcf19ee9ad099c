// clang's wrapper includes this header of cuRAND's, and needs nothing from it.
