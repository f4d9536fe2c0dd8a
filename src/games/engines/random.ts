/** Gives a whole number from 0 to `sides` - 1, each as likely as the next. All chance comes through one of these. */
export type Draw = (sides: number) => number;
