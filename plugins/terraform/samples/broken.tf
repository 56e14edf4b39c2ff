output "four" {
  value = var.tow * 2 # expect-error
}
