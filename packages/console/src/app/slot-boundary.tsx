import { Component, type ReactNode } from 'react'

/** A slot that throws leaves its place empty. The owner can do nothing about it, so only its developer is told. */
export class SlotBoundary extends Component<{ children: ReactNode }, { failed?: boolean }> {
  override componentDidCatch(error: unknown): void {
    console.error(error)
    this.setState({ failed: true })
  }

  override render(): ReactNode {
    return !this.state?.failed && this.props.children
  }
}
