mod addresses;
mod navigation;
mod practice;
mod session;
mod wandering;
