// Finding things by their exact accessible name, in a page or a part of one.
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (within, name) => within.getByRole("textbox", { name, exact: true });
export const link = (within, name) => within.getByRole("link", { name, exact: true });
export const region = (within, name) => within.getByRole("region", { name, exact: true });
