// Finding things by their exact accessible name, in a page or a part of one.
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (within, name) => within.getByRole("textbox", { name, exact: true });
